package arcade.internal.frontend;

import arcade.internal.terminal.JLineTerminal;
import arcade.internal.terminal.Terminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Supplier;

/**
 * Everything that the host takes from the process around it.
 *
 * @param terminal opens the terminal, if both input and output are one
 * @param now the local time; the time zone is slow to load, so it is asked for only when needed
 */
public record Environment(
    InputStream in,
    OutputStream out,
    OutputStream err,
    Optional<Supplier<Terminal>> terminal,
    Map<String, String> variables,
    Properties properties,
    Path workingFolder,
    Supplier<ZonedDateTime> now) {

  /** The environment of this process. */
  public static Environment system() {
    return new Environment(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        isTerminal() ? Optional.of(JLineTerminal::system) : Optional.empty(),
        System.getenv(),
        System.getProperties(),
        Path.of(""),
        () -> ZonedDateTime.now(ZoneId.systemDefault()));
  }

  /** An environment variable; an empty one counts as unset. */
  public Optional<String> variable(String name) {
    String value = variables.getOrDefault(name, "");
    return value.isEmpty() ? Optional.empty() : Optional.of(value);
  }

  /** Whether the system is Windows. */
  public boolean isWindows() {
    return properties.getProperty("os.name", "").startsWith("Windows");
  }

  /** The user's home folder. */
  public Path home() {
    return Path.of(variable("HOME").orElse(properties.getProperty("user.home", "")));
  }

  /** Java 22 to 24 have a console even in a pipe, and added the method that tells. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isTerminal() {
    java.io.Console console = System.console();
    if (console == null || Runtime.version().feature() < 22) {
      return console != null;
    }
    try {
      return (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Console.isTerminal is missing", e);
    }
  }

  /**
   * {@code $ARCADE_DATA}, else {@code $XDG_DATA_HOME/arcade}, else {@code ~/.local/share/arcade}.
   */
  public Path dataFolder() {
    Path shared = Path.of(variable("XDG_DATA_HOME").orElse(""));
    return variable("ARCADE_DATA")
        .map(workingFolder::resolve)
        .orElseGet(
            () ->
                (shared.isAbsolute() ? shared : home().resolve(".local/share")).resolve("arcade"));
  }
}
