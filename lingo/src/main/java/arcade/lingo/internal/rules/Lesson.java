package arcade.lingo.internal.rules;

import arcade.lingo.internal.words.Word;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What a deal holds for those who are learning its words.
 *
 * @param meanings by word, for those of the deal that have one
 * @param showsMeanings whether each is shown once its word has ended
 * @param givesClues whether it is shown from the start
 * @param waits whether a finished word stays on a terminal until a key is pressed
 */
public record Lesson(
    Map<String, String> meanings, boolean showsMeanings, boolean givesClues, boolean waits) {
  /** That of a game with none. */
  public static final Lesson NONE = new Lesson(Map.of(), false, false, false);

  /** Copies the meanings. */
  public Lesson {
    meanings = Collections.unmodifiableMap(new TreeMap<>(meanings));
  }

  /** A word's meaning, whether or not it is shown. */
  public Optional<String> meaning(Word word) {
    return Optional.ofNullable(meanings.get(word.spelling()));
  }

  /** The meaning to show of a word that has ended. */
  public Optional<String> shown(Word word) {
    return meaning(word).filter(any -> showsMeanings || givesClues);
  }
}
