package arcade.lingo.internal.lists;

import arcade.lingo.internal.words.Spelling;
import com.google.common.collect.Comparators;
import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps the usable entries of a list, and only counts the rest. */
final class WordCollector {
  private final Spelling spelling;
  private final Lengths lengths;
  private final boolean skipNames;

  /** Each spelling under what it has in common with those that match it. */
  private final Map<String, String> kept = new HashMap<>();

  private final Multiset<WordList.Reason> passedOver = EnumMultiset.create(WordList.Reason.class);

  WordCollector(Spelling spelling, Lengths lengths, boolean skipNames) {
    this.lengths = lengths;
    this.spelling = spelling;
    this.skipNames = skipNames;
  }

  void add(String entry) {
    if (entry.isEmpty()) {
      return;
    }
    String word = spelling.listed(entry);
    if (!Spelling.isLetters(word)) {
      passedOver.add(WordList.Reason.CHARACTERS);
    } else if (!lengths.include(spelling.length(word))) {
      passedOver.add(WordList.Reason.LENGTH);
    } else if (skipNames && isName(entry)) {
      passedOver.add(WordList.Reason.NAME);
    } else {
      // Of spellings that match, the first in sorted order stays, so the file's order never
      // matters.
      int before = kept.size();
      kept.merge(spelling.folded(word), word, Comparators::min);
      passedOver.add(WordList.Reason.REPEAT, before + 1 - kept.size());
    }
  }

  WordList toList(List<String> notes) {

    return new WordList(
        kept.values().stream().sorted().toList(), lengths, passedOver, List.copyOf(notes), false);
  }

  private static boolean isName(String entry) {
    return Character.isUpperCase(entry.codePointAt(0))
        && entry.codePoints().skip(1).noneMatch(Character::isUpperCase);
  }
}
