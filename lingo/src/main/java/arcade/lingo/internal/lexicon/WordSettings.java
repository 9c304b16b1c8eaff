package arcade.lingo.internal.lexicon;

import arcade.lingo.internal.clues.Letter;
import arcade.lingo.internal.clues.Spelling;
import arcade.lingo.internal.lists.WordList;
import arcade.spi.Fault;
import arcade.spi.Setting;
import arcade.spi.Settings;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** The settings about words, with the files that they name already read. */
public record WordSettings(
    Spelling spelling,
    Optional<WordList> dictionary,
    Guesses guesses,
    Optional<WordList> guessFile) {
  private static final String ENGLISH = "abcdefghijklmnopqrstuvwxyz";

  /** Two lines of the screen. A larger alphabet is not shown. */
  private static final int LARGEST_ALPHABET = 52;

  /** Reads the settings and their files. */
  public static WordSettings read(Settings settings) {
    Spelling spelling =
        settings.get("ignore-accents").isOn() ? Spelling.IGNORING_ACCENTS : Spelling.EXACT;
    Setting dictionary = settings.get("dictionary");
    Setting column = settings.get("column");
    Setting guesses = settings.get("guesses");
    Guesses kind = kind(guesses);
    return new WordSettings(
        spelling,
        dictionary.isPresent()
            ? Optional.of(
                WordList.read(
                    dictionary,
                    column.isPresent() ? Optional.of(column.text()) : Optional.empty(),
                    settings,
                    spelling))
            : Optional.empty(),
        kind,
        kind == Guesses.FILE
            ? Optional.of(guessFile(guesses, settings, spelling))
            : Optional.empty());
  }

  /** The usable secrets in lower case, sorted. */
  public List<String> secrets() {
    return dictionary.isPresent() ? dictionary.get().words() : BuiltIn.secrets();
  }

  /** The lexicon, for a tool that saves nothing. */
  public Lexicon lexicon() {
    return new Lexicon(spelling, this::secrets, guesses, () -> guessFile.orElseThrow().words());
  }

  /** The letters of the secrets, with all of A to Z if any of those is among them. */
  public String alphabet() {
    if (dictionary.isEmpty()) {
      return ENGLISH;
    }
    SortedSet<String> tiles = new TreeSet<>();
    secrets().forEach(word -> spelling.letters(word).forEach(letter -> tiles.add(letter.tile())));
    List<String> english = spelling.letters(ENGLISH).stream().map(Letter::tile).toList();
    if (!Collections.disjoint(tiles, english)) {
      tiles.addAll(english);
    }
    return tiles.size() > LARGEST_ALPHABET ? "" : String.join("", tiles);
  }

  /**
   * The fault for a dictionary that is too short.
   *
   * @param need what the words are too few for, and what else would help
   */
  public Fault tooFew(Settings settings, String need) {
    Setting file = settings.get("dictionary");
    long names = dictionary.orElseThrow().passedOver().count(WordList.Reason.NAME);
    return file.fault(
        file.path()
            + " has "
            + secrets().size()
            + " usable "
            + (secrets().size() == 1 ? "word" : "words")
            + (names == 0 ? "" : " after --skip-names dropped " + names)
            + ", "
            + need);
  }

  private static Guesses kind(Setting guesses) {
    for (Guesses kind : List.of(Guesses.BUILTIN, Guesses.DICTIONARY, Guesses.ANY)) {
      if (kind.name().equalsIgnoreCase(guesses.text())) {
        return kind;
      }
    }
    return Guesses.FILE;
  }

  private static WordList guessFile(Setting guesses, Settings settings, Spelling spelling) {
    if (!Files.exists(guesses.path())) {
      throw guesses.fault(
          "must be builtin, dictionary, any or a file, and there is no file "
              + guesses.path()
              + ".");
    }
    WordList list = WordList.read(guesses, Optional.empty(), settings, spelling);
    if (list.words().isEmpty()) {
      throw guesses.fault(guesses.path() + " has no usable word. " + list.passedOverLine());
    }
    return list;
  }
}
