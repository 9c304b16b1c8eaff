package arcade.lingo.internal.words.lists;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import arcade.lingo.internal.rules.Guesses;
import arcade.lingo.internal.rules.SavedLexicon;
import arcade.lingo.internal.words.Language;
import arcade.lingo.internal.words.Spelling;
import arcade.lingo.internal.words.Word;
import arcade.spi.Attachments;
import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The words of a game, of every length. Each list is loaded when it is first needed. */
public final class Lexicon {
  private final Spelling spelling;
  private final Guesses guesses;
  private final Optional<Supplier<List<String>>> dictionary;
  private final Supplier<List<String>> guessFile;
  private final List<String> dealt;
  private final Map<Integer, Vocabulary> byLength = new ConcurrentHashMap<>();
  private final Supplier<Set<String>> offensiveHere;
  private final Supplier<Set<String>> offensiveAnywhere;

  /**
   * A lexicon of the built-in secrets, or of a dictionary's.
   *
   * @param dealt words that stay secrets even if a later built-in list has dropped them
   */
  Lexicon(
      Spelling spelling,
      Guesses guesses,
      Optional<Supplier<List<String>>> dictionary,
      Supplier<List<String>> guessFile,
      List<String> dealt) {
    this.spelling = spelling;
    this.guesses = guesses;
    this.dictionary = dictionary;
    this.guessFile = guessFile;
    this.dealt = dealt;
    offensiveHere = Suppliers.memoize(() -> offensive(List.of(spelling.language())));
    offensiveAnywhere = Suppliers.memoize(() -> offensive(BuiltIn.languages()));
  }

  /** The lexicon of a game that was dealt these words. */
  public static Lexicon open(SavedLexicon saved, Attachments attachments, List<String> dealt) {
    return new Lexicon(
        new Spelling(new Language(Strings.nullToEmpty(saved.language())), saved.spelling()),
        saved.guesses(),
        Optional.ofNullable(saved.dictionary())
            .map(key -> () -> attachments.get(key).lines().toList()),
        () -> attachments.get(requireNonNull(saved.guessFile())).lines().toList(),
        dealt);
  }

  /** How text is read as words. */
  public Spelling spelling() {
    return spelling;
  }

  /** The built-in meanings of its language, by word. They are read anew at each call. */
  public Map<String, String> builtInMeanings() {
    return BuiltIn.meanings(spelling.language());
  }

  /** The words of one length, as a game uses them. */
  public Vocabulary vocabulary(int length) {
    return byLength.computeIfAbsent(length, unused -> vocabulary(length, false));
  }

  /** The words of one length for work that prints none, and so may use all of a user's guesses. */
  public Vocabulary withEveryGuess(int length) {
    return vocabulary(length, guesses == Guesses.FILE);
  }

  /** Whether a word is a slur or an obscenity in this language. A secret never counts as one. */
  public boolean isOffensive(Word word) {
    return isAmong(offensiveHere, word);
  }

  /** Whether a word is one that the arcade never says: offensive in any language, and no secret. */
  public boolean isUnsayable(Word word) {
    return isAmong(offensiveAnywhere, word);
  }

  /** Whether the user's own secrets are guessed at with the built-in words. */
  public boolean mixesLists() {
    return dictionary.isPresent() && guesses == Guesses.BUILTIN;
  }

  private boolean isAmong(Supplier<Set<String>> words, Word word) {
    return words.get().contains(spelling.folded(word.spelling()))
        && !vocabulary(word.length()).isSecret(word);
  }

  private Vocabulary vocabulary(int length, boolean sayAnything) {
    Language language = spelling.language();
    Supplier<List<String>> known =
        Suppliers.memoize(
            () ->
                switch (guesses) {
                  case BUILTIN, ANY ->
                      concat(BuiltIn.secrets(language, length), BuiltIn.known(language, length));
                  case DICTIONARY -> List.of();
                  case FILE -> ofLength(guessFile.get(), length);
                });
    return new Vocabulary(
        spelling,
        () ->
            ofLength(
                concat(
                    dictionary
                        .map(Supplier::get)
                        .orElseGet(() -> BuiltIn.secrets(language, length)),
                    dealt),
                length),
        () ->
            known.get().stream()
                .filter(word -> sayAnything || !offensiveAnywhere.get().contains(fold(word)))
                .toList(),
        () ->
            guesses == Guesses.ANY || (guesses != Guesses.DICTIONARY && known.get().isEmpty())
                ? Optional.empty()
                : Optional.of(
                    concat(
                        known.get(),
                        guesses == Guesses.BUILTIN ? BuiltIn.rare(language, length) : List.of())));
  }

  private List<String> ofLength(List<String> words, int length) {
    return words.stream().filter(word -> spelling.length(spelling.listed(word)) == length).toList();
  }

  private Set<String> offensive(List<Language> languages) {
    return languages.stream()
        .flatMap(language -> BuiltIn.offensive(language).stream())
        .map(this::fold)
        .collect(toSet());
  }

  private String fold(String word) {
    return spelling.folded(spelling.listed(word));
  }

  private static List<String> concat(List<String> some, List<String> more) {
    List<String> all = new ArrayList<>(some);
    all.addAll(more);
    return all;
  }
}
