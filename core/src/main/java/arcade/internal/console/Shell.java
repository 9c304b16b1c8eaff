package arcade.internal.console;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** Writes commands so that they can be pasted into a shell. */
public final class Shell {
  private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\p{L}\\p{N}_./:,=@+-]+");

  private Shell() {}

  /** The command that starts a game, or one of its tools, with these arguments. */
  public static String command(String game, List<String> arguments) {
    return "arcade " + game + arguments.stream().map(a -> " " + quoted(a)).collect(joining());
  }

  private static String quoted(String argument) {
    return NEEDS_NO_QUOTES.matcher(argument).matches()
        ? argument
        : "'" + argument.replace("'", "'\\''") + "'";
  }
}
