package arcade.lingo.internal.coach.hard;

import arcade.lingo.internal.game.LingoState;
import arcade.lingo.internal.rules.Round;
import arcade.lingo.internal.words.Word;
import com.google.common.base.Suppliers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Finds the words that people found hard in some games. */
final class HardWords {
  private HardWords() {}

  /** Those of games that are given oldest first, with the hardest first. */
  static List<HardWord> in(List<LingoState> games) {
    Map<String, HardWord> bySpelling = new HashMap<>();
    Supplier<Map<String, String>> builtIn =
        Suppliers.memoize(() -> games.get(0).lexicon().builtInMeanings());
    for (LingoState game : games) {
      for (Round round : game.tried()) {
        HardWord played = played(round, game, builtIn);
        bySpelling.merge(played.word().spelling(), played, HardWord::then);
      }
    }
    return bySpelling.values().stream()
        .filter(HardWord::wasEverHard)
        .sorted(HardWord.HARDEST_FIRST)
        .toList();
  }

  private static HardWord played(
      Round round, LingoState game, Supplier<Map<String, String>> builtIn) {
    Word word = round.secret().orElseThrow();
    boolean isBuiltIn =
        game.deal().lexicon().dictionary() == null || !game.deal().added().hasOwnList();
    String meaning =
        game.deal()
            .taught()
            .meaning(word)
            .orElseGet(() -> isBuiltIn ? builtIn.get().getOrDefault(word.spelling(), "") : "");
    int tries =
        round.known().isSolved() ? round.known().rowsUsed() + round.hints() : HardWord.MISSED;
    return new HardWord(word, meaning, List.of(tries));
  }
}
