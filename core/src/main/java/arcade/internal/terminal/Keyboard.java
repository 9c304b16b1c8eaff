package arcade.internal.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Optional;
import java.util.Scanner;

/**
 * The only reader of standard input. A run has one, since a second would lose what the first has
 * read ahead.
 */
public final class Keyboard {
  /** The most characters in a typed line. */
  public static final int LONGEST_LINE = 4096;

  private static final String ANY_CHARACTER = "(?s).";

  private final Scanner scanner;

  /** A keyboard on a terminal, to be read a character at a time. */
  Keyboard(Reader keys) {
    scanner = new Scanner(keys);
  }

  /** A keyboard on UTF-8 text, to be read a line at a time. */
  public static Keyboard ofLines(InputStream in) {
    return new Keyboard(new CappedLines(new InputStreamReader(in, UTF_8), LONGEST_LINE + 1));
  }

  /** Waits for a line, which is cut one character past the limit; empty at the end of input. */
  public Optional<String> line() {
    return scanner.hasNextLine() ? Optional.of(scanner.nextLine()) : Optional.empty();
  }

  /** Waits for a character; empty at the end of input. */
  Optional<Character> character() {
    return Optional.ofNullable(scanner.findWithinHorizon(ANY_CHARACTER, 1))
        .map(found -> found.charAt(0));
  }
}
