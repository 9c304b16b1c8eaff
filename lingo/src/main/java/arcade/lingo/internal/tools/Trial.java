package arcade.lingo.internal.tools;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import arcade.lingo.internal.clues.Clue;
import arcade.lingo.internal.clues.Knowledge;
import arcade.lingo.internal.clues.Word;
import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.solver.GuesserView;
import arcade.lingo.internal.solver.Level;
import arcade.spi.Chance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/** One computer player against every secret of a lexicon, each as the first word of a game. */
record Trial(Lexicon lexicon, Level level, boolean hardMode, Chance chance) {
  /** What was known of each secret when it was solved or missed. All cores share the work. */
  List<Knowledge> playAll(LongConsumer progress) {
    Queue<List<Word>> letters =
        lexicon.secrets().stream().collect(groupingBy(word -> word.key(0))).values().stream()
            .sorted(Comparator.comparingInt(group -> -group.size()))
            .collect(toCollection(ConcurrentLinkedQueue::new));
    // Each task takes the largest letter that is left, so that the cores finish together.
    return IntStream.range(0, letters.size())
        .parallel()
        .mapToObj(unused -> play(letters.remove(), progress))
        .flatMap(List::stream)
        .toList();
  }

  private List<Knowledge> play(List<Word> secrets, LongConsumer progress) {
    // The expert uses no chance, so it is asked only once about the same clues.
    Map<Knowledge, Word> asked = new HashMap<>();
    List<Knowledge> results = new ArrayList<>();
    for (Word secret : secrets) {
      Random random = chance.stream("bench " + secret.spelling());
      Function<Knowledge, Word> player =
          known -> level.guess(new GuesserView(lexicon, known, Set.of(), hardMode), random);
      Knowledge known = Knowledge.of(secret);
      while (!known.isOver()) {
        known =
            known.and(
                Clue.of(
                    secret,
                    level == Level.EXPERT
                        ? asked.computeIfAbsent(known, player)
                        : player.apply(known)));
      }
      results.add(known);
      progress.accept(1);
    }
    return results;
  }
}
