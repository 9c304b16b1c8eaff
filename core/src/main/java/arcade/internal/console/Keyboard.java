package arcade.internal.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStreamReader;
import java.util.Optional;
import java.util.Scanner;

/** The only reader of standard input. */
public final class Keyboard {
  /** The most characters in a typed line. */
  public static final int LONGEST_LINE = 4096;

  /** Why a longer line is refused. */
  public static final String TOO_LONG = "A line can have at most 4,096 characters.";

  private final Scanner scanner;

  /**
   * A typed line.
   *
   * @param text the line without surrounding spaces; only its start if it is too long
   */
  public record Line(String text, boolean tooLong) {}

  /** There must be only one in a run, since a second would lose what this one has read ahead. */
  public Keyboard(Environment environment) {
    scanner =
        new Scanner(
            new CappedLines(new InputStreamReader(environment.in(), UTF_8), LONGEST_LINE + 1));
  }

  /** Waits for the next line; empty at the end of input. */
  public Optional<Line> readLine() {
    if (!scanner.hasNextLine()) {
      return Optional.empty();
    }
    String line = scanner.nextLine();
    return Optional.of(
        new Line(line.strip(), line.codePointCount(0, line.length()) > LONGEST_LINE));
  }
}
