package arcade.lingo;

import static java.util.stream.Collectors.toSet;

import arcade.lingo.internal.classic.Clue;
import arcade.lingo.internal.game.LingoState;
import arcade.lingo.internal.rules.LingoDeal;
import arcade.lingo.internal.rules.Move;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.words.Word;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.testing.GameConformance;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Holds Lingo to the arcade's contract. */
final class LingoConformanceTest extends GameConformance {
  /** The view's own words and field names, which give nothing away when they are a secret too. */
  private static final String WORDING =
      """
      guess board words draws share first place hints lingo right known clock empty given clues
      rules seats slips table round mover cause level missed final false control takes letter
      points double count solved scores format time passes blank score there lists needs
      """;

  private static final List<String> LINES =
      List.of("fjord", "VEXES", "about", "Slate", "crony", ":hint", ":pass", "four", "qqqqq");

  LingoConformanceTest() {
    super(
        new LingoPlugin(),
        List.of(
            Map.of(),
            Map.of(
                "players",
                "Ann,cpu:easy,cpu:medium,Bob",
                "words",
                "2",
                "tiebreak",
                "true",
                "count-words",
                "true"),
            Map.of("show", "true", "words", "2", "clock", "15", "final", "true"),
            Map.of("show", "true", "players", "Ann,cpu:easy,cpu:medium,Bob", "words", "1"),
            Map.of("players", "Ann", "words", "0", "final", "true"),
            Map.of("players", "Ann,cpu:medium", "words", "1", "clock", "9", "final", "true"),
            Map.of("players", "cpu:expert", "words", "1", "hard-mode", "true"),
            Map.of(
                "players", "cpu:casual,cpu:easy", "words", "2", "language", "nl", "length", "8,4"),
            Map.of("players", "Ann", "words", "1", "clues", "true"),
            Map.of(
                "dictionary",
                file("own-list.txt"),
                "length",
                "any",
                "words",
                "1",
                "guesses",
                "any",
                "clues",
                "true",
                "talk",
                "true"),
            Map.of("players", "Ann", "code", "MKPA7M-6J297F-RGXB67")));
  }

  @Override
  protected String anyLine(State<?> state, Random random) {
    if (((Status.Turn) state.status()).prompt().startsWith("Pick")) {
      return Integer.toString(random.nextInt(76));
    }
    return LINES.get(random.nextInt(LINES.size()));
  }

  /**
   * The words that are not over, unless they were guessed at another or are the coach's best guess.
   */
  @Override
  protected List<String> secrets(Record deal, State<?> state) {
    Position position = ((LingoState) state).position();
    Set<String> known =
        Stream.concat(position.game().stream(), Stream.of(position))
            .flatMap(part -> Stream.concat(part.past().stream(), Stream.of(part.round())))
            .flatMap(
                word ->
                    Streams.concat(
                        word.secret().stream(),
                        word.hint().flatMap(Move.Hint::best).stream(),
                        word.known().clues().stream().map(Clue::guess)))
            .map(Word::spelling)
            .collect(toSet());
    return ((LingoDeal) deal)
        .allWords().stream()
            .filter(word -> !known.contains(word) && !WORDING.contains(word))
            .toList();
  }

  @Override
  protected List<String> questions() {
    return List.of(":board", ":letters");
  }

  private static String file(String name) {
    return FileUtils.toFile(LingoConformanceTest.class.getResource(name)).getPath();
  }
}
