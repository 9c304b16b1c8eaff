package arcade.lingo.internal.solver.bench;

import static java.util.stream.Collectors.groupingBy;

import arcade.lingo.internal.classic.Clue;
import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.classic.Level;
import arcade.lingo.internal.solver.Computer;
import arcade.lingo.internal.solver.Feedback;
import arcade.lingo.internal.solver.GuesserView;
import arcade.lingo.internal.solver.Solver;
import arcade.lingo.internal.words.Word;
import arcade.lingo.internal.words.lists.Vocabulary;
import arcade.spi.Chance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/** One computer player against every secret of some vocabularies, each as a game's first word. */
record Trial(List<Vocabulary> vocabularies, Level level, boolean hardMode, Chance chance) {
  /** The secrets of one length that start with one letter. */
  private record Group(Vocabulary vocabulary, List<Word> secrets) {}

  /** What was known of each secret when it was solved or missed. All cores share the work. */
  List<Knowledge> playAll(LongConsumer progress) {
    List<Group> groups = new ArrayList<>();
    for (Vocabulary vocabulary : vocabularies) {
      for (List<Word> secrets :
          vocabulary.secrets().stream().collect(groupingBy(word -> word.key(0))).values()) {
        groups.add(new Group(vocabulary, secrets));
      }
    }
    groups.sort(Comparator.comparingInt(group -> -group.secrets().size()));
    Queue<Group> left = new ConcurrentLinkedQueue<>(groups);
    // Each task takes the largest group that is left, so that the cores finish together.
    return IntStream.range(0, groups.size())
        .parallel()
        .mapToObj(unused -> play(left.remove(), progress))
        .flatMap(List::stream)
        .toList();
  }

  private List<Knowledge> play(Group group, LongConsumer progress) {
    List<Knowledge> results = new ArrayList<>();
    Knowledge start = Knowledge.of(group.secrets().get(0));
    if (level == Level.EXPERT) {
      playExpert(group, start, results);
    } else {
      group.secrets().forEach(secret -> results.add(play(group.vocabulary(), secret)));
    }
    progress.accept(results.size());
    return results;
  }

  /**
   * The expert uses no chance, so it plays at once all the secrets that have given the same clues.
   */
  private void playExpert(Group group, Knowledge known, List<Knowledge> results) {
    if (known.isOver()) {
      results.addAll(Collections.nCopies(group.secrets().size(), known));
      return;
    }
    Word guess = Solver.bestGuess(view(group.vocabulary(), known), group.secrets());
    group.secrets().stream()
        .collect(groupingBy(secret -> Feedback.code(secret, guess)))
        .forEach(
            (code, alike) ->
                playExpert(
                    new Group(group.vocabulary(), alike),
                    known.and(Clue.of(alike.get(0), guess)),
                    results));
  }

  private Knowledge play(Vocabulary vocabulary, Word secret) {
    Random random = chance.stream("bench " + secret.spelling());
    Knowledge known = Knowledge.of(secret);
    while (!known.isOver()) {
      known =
          known.and(Clue.of(secret, new Computer(level).guess(view(vocabulary, known), random)));
    }
    return known;
  }

  private GuesserView view(Vocabulary vocabulary, Knowledge known) {
    return new GuesserView(vocabulary, known, Set.of(), GuesserView.Freedom.ANY.unless(hardMode));
  }
}
