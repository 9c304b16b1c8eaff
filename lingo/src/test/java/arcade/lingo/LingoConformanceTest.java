package arcade.lingo;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import arcade.lingo.internal.play.History;
import arcade.lingo.internal.play.LingoDeal;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.testing.GameConformance;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Holds Lingo to the arcade's contract. */
final class LingoConformanceTest extends GameConformance {
  /** The view's own words and field names, which give nothing away when they are a secret too. */
  private static final String WORDING =
      "guess board words draws share first place hints lingo right  known playedWord"
          + " clock empty given clues rules seats slips table"
          + " level missed final false control takes letter points double count solved scores format time passes";

  private static final List<String> LINES =
      List.of("fjord", "VEXES", "about", "Slate", "crony", ":hint", ":pass", "four", "qqqqq");

  LingoConformanceTest() {
    super(
        new LingoPlugin(),
        List.of(
            Map.of(),
            Map.of("players", "Ann,cpu:easy,cpu:medium,Bob", "words", "2", "tiebreak", "true"),
            Map.of("show", "true", "words", "2", "clock", "15", "final", "true"),
            Map.of("show", "true", "players", "Ann,cpu:easy,cpu:medium,Bob", "words", "1"),
            Map.of("players", "Ann", "words", "0", "final", "true"),
            Map.of("players", "Ann,cpu:medium", "words", "1", "clock", "9", "final", "true"),
            Map.of("players", "cpu:expert", "words", "1", "hard-mode", "true"),
            Map.of(
                "players",
                "cpu:casual,cpu:easy",
                "words",
                "2",
                "language",
                "nl",
                "length",
                "8,4")));
  }

  @Override
  protected String anyLine(State<?> state, Random random) {
    if (((Status.Turn) state.status()).prompt().startsWith("Pick")) {
      return Integer.toString(random.nextInt(76));
    }
    return LINES.get(random.nextInt(LINES.size()));
  }

  /** The words that are not over, unless the coach has worked one out as its best guess. */
  @Override
  protected List<String> secrets(Record deal, State<?> state) {
    List<String> words = ((LingoDeal) deal).allWords();
    Set<String> over =
        ((History) state)
            .entries().stream().map(entry -> entry.secret().spelling()).collect(toSet());
    String guessed =
        ((History) state)
            .entries().stream()
                .flatMap(entry -> entry.guesses().stream())
                .map(guess -> guess.clue().guess() + " ")
                .collect(joining());
    return words.stream()
        .filter(word -> !over.contains(word) && !guessed.contains(word))
        .filter(
            word ->
                !WORDING.contains(word)
                    && !String.join(" ", LINES).toLowerCase(Locale.ROOT).contains(word)
                    && !state.view().toString().contains("best=Optional[" + word))
        .toList();
  }
}
