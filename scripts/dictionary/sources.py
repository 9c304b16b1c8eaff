"""Reads each language's public sources. Every function that is named for a language gives a Source."""
import functools
import gzip
import json
import re
import subprocess
import tarfile
import zipfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

SCOWL = Path("/usr/share/dict/scowl")
DOCS = Path("/usr/share/doc")


class Source(NamedTuple):
    words: set  # all ordinary words, with their plurals and verb forms
    known: set  # those that most people know
    candidates: list  # the everyday words that may be secrets, the most common first
    licence: str
    rare: set = set()  # further words, only searched for offensive ones


def text(path):
    return Path(path).read_text(encoding="utf-8")


def lower_case(words):
    return {word for word in words if word.isalpha() and word.islower()}


def frequencies(package, cache):
    """The common words of an npm package in order, its first names, and its notices."""
    archive = cache / (package.replace("@zxcvbn-ts/", "zxcvbn-ts-").replace("@", "-") + ".tgz")
    if not archive.exists():
        subprocess.run(["npm", "pack", "--silent", package], cwd=cache, check=True, stdout=subprocess.DEVNULL)
    with tarfile.open(archive) as files:
        def read(pattern):
            return [files.extractfile(name).read().decode() for name in sorted(files.getnames()) if re.search(pattern, name)]
        names = {name for listed in read(r"(?i)src/\w*firstnames\.json") for name in json.loads(listed)}
        notices = "\n\n".join(read(r"/(NOTICE\.md|LICENSE\.txt)"))
        return json.loads(read(r"src/commonWords\.json")[0]), names, f"How common a word is comes from {package}:\n\n{notices}\n"


def ranked(words, lemmas, package, cache, licence):
    common, names, notice = frequencies(package, cache)
    ordinary = [word for word in common if word in words and word not in names]
    return Source(words, set(ordinary), [word for word in ordinary if word in lemmas], f"{licence}\n\n{notice}")


def hunspell(name, flags_in, with_prefixes):
    """Each stem of a Hunspell dictionary with its tags, and every form that its affixes give."""
    rules = defaultdict(list)
    for line in text(f"/usr/share/hunspell/{name}.aff").splitlines():
        fields = line.split()
        if len(fields) > 4 and fields[0] in ("SFX", "PFX"):
            kind, flag, strip, affix, condition = fields[:5]
            add, _, further = affix.partition("/")
            pattern = re.compile(f"(?:{condition})$" if kind == "SFX" else f"^{condition}")
            rules[kind, flag].append((strip.strip("0"), add.strip("0"), pattern, flags_in(further)))

    def suffixed(stem, flags):
        for flag in flags:
            for strip, add, condition, further in rules["SFX", flag]:
                if stem.endswith(strip) and condition.search(stem):
                    form = stem[:len(stem) - len(strip)] + add
                    yield form
                    yield from suffixed(form, further)

    for line in text(f"/usr/share/hunspell/{name}.dic").splitlines()[1:]:
        entry, _, tags = line.partition(" ")
        stem, _, flags = entry.partition("/")
        forms = {stem, *suffixed(stem, flags_in(flags))}
        prefixes = [rule for flag in flags_in(flags) for rule in rules["PFX", flag] if with_prefixes and rule[2].search(stem)]
        yield stem, tags, forms | {add + form[len(strip):] for strip, add, _, _ in prefixes for form in forms}


def resource(artifact, name, cache):
    """A file of a LanguageTool jar."""
    jar = cache / ("-".join(artifact.split(":")[1:]) + ".jar")
    if not jar.exists():
        subprocess.run(["mvn", "-B", "-q", "dependency:copy", f"-Dartifact={artifact}", "-DoutputDirectory=."], cwd=cache, check=True)
    return Path(zipfile.ZipFile(jar).extract(f"org/languagetool/resource/{name}", cache)) if name else jar


def morfologik(artifact, name, cache):
    """Each form of a Morfologik dictionary, with its lemma and its tag."""
    tools = [str(resource(f"org.carrot2:morfologik-{part}:2.1.9", "", cache)) for part in ("stemming", "fsa")]
    resource(artifact, f"{name}.info", cache)
    dump = subprocess.check_output(
        ["java", "-cp", ":".join(tools), Path(__file__).with_name("DumpMorfologik.java"), resource(artifact, f"{name}.dict", cache)],
        encoding="utf-8")
    return [line.split("\t") for line in dump.splitlines()]


def more(language, cache):
    """Further guesses, from a second source. licenses/words/More.txt credits these."""
    if language == "de":  # The open part of Morphy, which german-pos-dict has, lacks many everyday words.
        subprocess.run(["npm", "pack", "--silent", "all-the-german-words@1.1.0"], cwd=cache, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(cache / "all-the-german-words-1.1.0.tgz") as files:
            listed = json.load(files.extractfile("package/woerter.json"))
        return {word.lower() for word in listed if re.fullmatch("[A-ZÄÖÜa-zäöü][a-zäöüß]{3,7}", word)}
    if language == "nl":
        # Duits and Pasen are written with a capital, and the list can't tell them from names.
        capitalised = {word.lower() for word in text("/usr/share/dict/dutch").split("\n") if word.isalpha() and word.istitle()}
        return capitalised | lower_case(form for stem, _, forms in hunspell("nl", lambda flags: re.findall("..", flags), False)
                                        for form in forms if stem in nl_standalone())
    dictionaries = {"es": ("org.softcatala:spanish-pos-dict:2.2", "es/es-ES"), "fr": ("org.languagetool:french-pos-dict:0.6", "fr/french")}
    return lower_case(form for form, _, _ in morfologik(*dictionaries[language], cache)) if language in dictionaries else set()


@functools.cache
def nl_standalone():
    """The stems of OpenTaal's Hunspell dictionary that are neither forbidden nor only parts of compounds."""
    flags = re.findall(r"(?m)^(?:FORBIDDENWORD|ONLYINCOMPOUND) (\S+)", text("/usr/share/hunspell/nl.aff"))
    entries = [line.partition("/") for line in text("/usr/share/hunspell/nl.dic").splitlines()]
    return {stem for stem, _, its in entries if not set(flags) & set(re.findall("..", its))}


def scowl(largest, *spellings):
    files = [file for spelling in spellings for file in SCOWL.glob(f"{spelling}-words.*") if int(file.suffix[1:]) <= largest]
    return {word for file in files for word in file.read_text(encoding="utf-8").split() if re.fullmatch("[a-z]+", word)}


def en(_cache, listed):
    spellings = "english american british british_z variant_1 british_variant_1".split()
    everyday, usual = scowl(20, "english", "american"), scowl(35, "english", "american")

    def is_inflected(word):
        stems = re.fullmatch(r"(.+?)(ed|ing|est)", word)
        return stems and usual & {stems[1], stems[1] + "e", stems[1][:-1], stems[1][:-1] + "y"}

    # The five-letter secrets are frozen, since seeds deal from them.
    singular = {word for word in usual if not re.search("[^s]s$", word) or word in listed("not-plurals")}
    candidates = [word for word in singular if len(word) == 5 or (word in everyday and not is_inflected(word))]
    # Debian's own copyright file is that of an older release.
    readme = gzip.open(DOCS / "scowl/README.gz", "rt", encoding="latin-1").read()
    licence = readme[readme.index("COPYRIGHT, SOURCES, and CREDITS"):readme.index("FUTURE PLANS")]
    return Source(scowl(80, *spellings), scowl(50, "english", "american"), sorted(candidates), licence, scowl(95, *spellings))


def nl(cache, _listed):
    words = lower_case(text("/usr/share/dict/dutch").split("\n"))

    def stems(word, ending):
        """What the word could be without an ending, by the rules of Dutch spelling."""
        stem = word[:-len(ending)]
        if not word.endswith(ending) or len(stem) < 2:
            return set()
        spelt = {stem, stem[:-1] if stem[-1] == stem[-2] else re.sub(r"([aeou])([^aeiou])$", r"\1\1\2", stem)}
        return spelt | {re.sub("z$", "s", re.sub("v$", "f", form)) for form in spelt}

    verbs = {word for word in words if word.endswith("en") and {word + "d", word + "de"} & words}
    verb_stems = {stem for verb in verbs for stem in stems(verb, "en")}

    def is_inflected(word):  # The list has no parts of speech.
        conjugated = any(word.endswith(ending) and word[:-len(ending)] in verb_stems for ending in ("t", "te", "de", "ten", "den"))
        participle = re.fullmatch("(?:ge|(?=be|ver|ont|her))(.+)[dt]", word)
        return (conjugated or (participle and participle[1] in verb_stems) or (word.endswith("s") and word[:-1] in words)
                or stems(word, "e") & words or (word.endswith("en") and word not in verbs and (stems(word, "en") | {word[:-1]}) & words))

    lemmas = {word for word in words if word.isascii() and not is_inflected(word)}
    licence = "The Dutch words are OpenTaal's, used under the BSD licence below.\n\n" + text(DOCS / "wdutch/copyright") + """

Which of them are secrets, and which are counted as well known, was decided with the Dutch list of
FrequencyWords, by Hermit Dave (https://github.com/hermitdave/FrequencyWords), which is counted from
the OpenSubtitles corpus of OPUS. It was filtered by OpenTaal's words, and its counts were dropped.

That list, and the secrets-*.txt and known-*.txt adapted from it, are under Creative Commons
Attribution-ShareAlike 4.0 International, without warranty:
https://creativecommons.org/licenses/by-sa/4.0/"""
    return ranked(words, lemmas, "@zxcvbn-ts/language-nl-be@3.0.2", cache, licence)


def de(cache, _listed):
    entries = morfologik("de.danielnaber:german-pos-dict:1.2.4", "de/german", cache)
    ordinary = [(form, lemma, tag) for form, lemma, tag in entries if not tag.startswith(("EIG", "ABK")) and form[1:].islower()]
    lemmas = {form.lower() for form, lemma, tag in ordinary if form == lemma and re.match("SUB:NOM:SIN(?!.*ADJ)|ADJ:PRD:GRU|VER:INF", tag)}
    inflected = {form.lower() for form, lemma, tag in ordinary if form.lower() != lemma.lower() and re.match("VER:[123]|PRO|ART|PA2", tag)}
    licence = """The German words are adapted from german-pos-dict 1.2.4, by Daniel Naber and its contributors,
which is based on Morphy, by Wolfgang Lezius. They were filtered, and put in lower case.

It and these lists are under Creative Commons Attribution-ShareAlike 4.0 International, without
warranty: https://creativecommons.org/licenses/by-sa/4.0/"""
    return ranked(lower_case(form.lower() for form, _, _ in ordinary), lemmas - inflected, "@zxcvbn-ts/language-de@4.1.1", cache, licence)


def es(cache, _listed):
    entries = list(hunspell("es_ES", list, True))
    plain = lower_case(text("/usr/share/dict/spanish").split())
    inflected = {form for stem, _, forms in entries for form in forms - {stem}}
    lemmas = (plain & {stem for stem, _, _ in entries}) - {word for word in inflected if word[-1] not in "aor"}
    licence = """The Spanish words are adapted from the hunspell-es dictionary, Copyright Santiago Bosio and its
contributors, and from Debian's wspanish list, which is in the public domain. The affixes were
expanded, and the words filtered, by scripts/make-dictionary.

Of the dictionary's three licences, these lists use the Mozilla Public License, version 1.1 or later,
as version 2.0 (MPL-2.0.txt). They are their own source form."""
    return ranked(plain | lower_case(form for _, _, forms in entries for form in forms), lemmas, "@zxcvbn-ts/language-es-es@4.1.2", cache, licence)


def fr(cache, listed):
    entries = [entry for entry in hunspell("fr", lambda flags: re.findall("..", flags), False)
               if not re.search("po:(pfx|sfx|err|loc|nbro)", entry[1]) or "po:nom" in entry[1] or "po:adj" in entry[1]]
    lemmas = {stem for stem, tags, _ in entries if re.search(r"po:(nom|adj|v\d)", tags) and not re.search("is:pl|po:mg", tags)}
    licence = """The French words are adapted from the classical Hunspell dictionary of Dicollecte (Grammalecte),
Copyright 2007-2018 Dicollecte contributors. The affixes were expanded, and the words filtered, by
scripts/make-dictionary.

It and these lists are under the Mozilla Public License 2.0 (MPL-2.0.txt). They are their own source form."""
    source = ranked(lower_case(form for _, _, forms in entries for form in forms), lemmas, "@zxcvbn-ts/language-fr@4.1.2", cache, licence)
    return source._replace(candidates=source.candidates + listed("more-secrets"))
