package arcade.testing.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Random;

/** Writes tables as spreadsheets do, with cells that hold all that could confuse a reader. */
public final class QuotedCsv {
  private QuotedCsv() {}

  /** The rows with every cell quoted, and any separator and line end. */
  public static String of(List<List<String>> rows, Random random) {
    String separator = text(random, ",;\t|", 1);
    String end = random.nextBoolean() ? "\n" : "\r\n";
    return rows.stream()
        .map(
            row ->
                row.stream()
                    .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
                    .collect(joining(separator)))
        .collect(joining(end, "", end));
  }

  /** A note of separators, quotes, line breaks, figures and letters. */
  public static String note(Random random) {
    return text(random, ",;\t|\"\n #17ab", random.nextInt(12));
  }

  /** So many of these characters. */
  public static String text(Random random, String characters, int length) {
    return random
        .ints(length, 0, characters.length())
        .mapToObj(i -> characters.substring(i, i + 1))
        .collect(joining());
  }
}
