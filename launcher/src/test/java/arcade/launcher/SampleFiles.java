package arcade.launcher;

import static java.util.stream.Collectors.joining;

import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** A word list, a list of phrases and a card file, in the folder of a whole arcade. */
final class SampleFiles {
  private static final String WORDS =
"""
bell boat cart drum fish frog lamp moon nest rain ship tree wolf yarn
apple bread chair cloud crane crate dream eagle flour grape horse igloo jelly lemon mango
melon olive onion peach piano river shale share shell stale stare tiger toast whale zebra
anchor basket candle dragon forest garden island jungle kitten ladder monkey pencil rocket
""";

  private static final String PHRASES =
      "car park|Help! - The Beatles|don't stop|check mate|next door|Crème brûlée|1+2|12|:-)|quit";

  private SampleFiles() {}

  /** The names and the text of the files. */
  static String text() {
    return String.join(" ", WORDS, PHRASES, "thing words.txt items.txt cards.csv fair.conf");
  }

  /**
   * An arcade beside {@code words.txt}, {@code items.txt}, {@code fair.conf} and {@code cards.csv}.
   */
  static TestArcade arcade(Path folder) {
    String things =
        IntStream.range(0, 16).mapToObj(n -> "\nthing " + (char) ('a' + n)).collect(joining());
    TestArcade arcade =
        new TestArcade(Main.host(), folder)
            .file("words.txt", WORDS.replace(' ', '\n'))
            .file("fair.conf", "games = [{ title = thing, pattern = [line, two-lines] }]")
            .file("items.txt", PHRASES.replace('|', '\n') + things);
    return arcade.file(
        "cards.csv",
        arcade.run("bingo", "cards", "--balls", "75", "--cards", "6", "--format", "csv").output());
  }
}
