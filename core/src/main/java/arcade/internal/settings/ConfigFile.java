package arcade.internal.settings;

import arcade.internal.console.Environment;
import arcade.spi.Fault;
import com.typesafe.config.ConfigException;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigObject;
import com.typesafe.config.ConfigParseOptions;
import com.typesafe.config.ConfigSyntax;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds and parses the config file. */
final class ConfigFile {
  static final String BACKSLASH_ADVICE =
      "a single backslash starts an escape here.\n"
          + "Write a Windows path with forward slashes, as in \"C:/lists/words.txt\", or double"
          + " each backslash.";

  private static final String USUAL_PLACE = "conf/application.conf";
  private static final int LARGEST_BYTES = 1 << 20;

  private ConfigFile() {}

  /** The file that the user named, else the one in the working folder, else the installed one. */
  static Optional<Path> find(Optional<String> named, Environment environment) {
    if (named.isPresent()) {
      return Optional.of(environment.workingFolder().resolve(named.get()));
    }
    Path here = environment.workingFolder().resolve(USUAL_PLACE);
    if (Files.exists(here)) {
      return Optional.of(here);
    }
    return Optional.ofNullable(environment.properties().getProperty("arcade-home"))
        .map(home -> Path.of(home, USUAL_PLACE))
        .filter(Files::exists);
  }

  static ConfigObject parse(Path file) {
    String text = read(file);
    if (!text.contains("\n") && text.strip().contains("\r")) {
      throw new Fault(
          "The config file " + file + " ends its lines in CR alone. Save it with LF or CRLF.");
    }
    ConfigParseOptions options = ConfigParseOptions.defaults().setSyntax(ConfigSyntax.CONF);
    try {
      return ConfigFactory.parseFile(file.toFile(), options).resolve().root();
    } catch (ConfigException e) {
      throw unreadable(file, text.lines().toList(), e);
    }
  }

  private static String read(Path file) {
    try {
      if (Files.size(file) > LARGEST_BYTES || !Files.isRegularFile(file)) {
        throw new IOException("it must be a text file of at most 1 MB");
      }
      return Files.readString(file);
    } catch (CharacterCodingException e) {
      throw new Fault("The config file " + file + " isn't UTF-8 text. Save it as UTF-8.");
    } catch (IOException e) {
      throw new Fault("read the config file", file, e);
    }
  }

  private static Fault unreadable(Path file, List<String> lines, ConfigException failure) {
    int number = failure.origin() == null ? 0 : failure.origin().lineNumber();
    String line = number > 0 && number <= lines.size() ? lines.get(number - 1) : "";
    String place = file + (number > 0 ? ":" + number : "") + ": ";
    if (line.contains("\\")) {
      return new Fault(place + BACKSLASH_ADVICE);
    }
    String problem = String.valueOf(failure.getMessage()).replaceFirst("^.*?: \\d+(-\\d+)?: ", "");
    return new Fault(
        place
            + "can't read this line: "
            + line.strip()
            + "\nPut text that has a comma, a colon or a bracket in double quotes. "
            + problem.replaceFirst("(?s) \\(if you .*|\n.*", ""));
  }
}
