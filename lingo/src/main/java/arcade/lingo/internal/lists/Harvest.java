package arcade.lingo.internal.lists;

import arcade.lingo.internal.clues.Spelling;
import arcade.lingo.internal.clues.Word;
import com.google.common.collect.Comparators;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Keeps the usable entries of a list, and only counts the rest. */
final class Harvest {
  private final Spelling spelling;
  private final boolean skipNames;
  private final Map<Word, String> kept = new HashMap<>();
  private final Map<WordList.Reason, Long> passedOver = new EnumMap<>(WordList.Reason.class);

  Harvest(Spelling spelling, boolean skipNames) {
    this.spelling = spelling;
    this.skipNames = skipNames;
  }

  void add(String entry) {
    Optional<Word> word = spelling.word(entry);
    if (word.isEmpty()) {
      passOver(Spelling.isLetters(entry) ? WordList.Reason.LENGTH : WordList.Reason.CHARACTERS, 1);
    } else if (skipNames && isName(entry)) {
      passOver(WordList.Reason.NAME, 1);
    } else {
      keep(word.get(), word.get().spelling());
    }
  }

  void addAll(Harvest other) {
    other.kept.forEach(this::keep);
    other.passedOver.forEach(this::passOver);
  }

  boolean isEmpty() {
    return kept.isEmpty() && passedOver.isEmpty();
  }

  WordList toList(List<String> notes) {
    return new WordList(kept.values().stream().sorted().toList(), passedOver, List.copyOf(notes));
  }

  /**
   * Of spellings that match, the first in sorted order stays, so the file's order never matters.
   */
  private void keep(Word word, String written) {
    if (kept.containsKey(word)) {
      passOver(WordList.Reason.REPEAT, 1);
    }
    kept.merge(word, written, Comparators::min);
  }

  private void passOver(WordList.Reason reason, long count) {
    passedOver.merge(reason, count, Long::sum);
  }

  private static boolean isName(String entry) {
    return Character.isUpperCase(entry.codePointAt(0))
        && entry.codePoints().skip(1).noneMatch(Character::isUpperCase);
  }
}
