package arcade.internal.settings;

import arcade.internal.frontend.Environment;
import arcade.spi.Fault;
import com.typesafe.config.Config;
import com.typesafe.config.ConfigException;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigObject;
import com.typesafe.config.ConfigParseOptions;
import com.typesafe.config.ConfigSyntax;
import com.typesafe.config.ConfigValue;
import java.io.File;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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
    // The library drops an include in silence if the including file has no folder.
    File named = (file.getParent() == null ? Path.of(".").resolve(file) : file).toFile();
    try {
      Config written = ConfigFactory.parseFile(named, options);
      return located(written.resolve().root(), written.root());
    } catch (ConfigException e) {
      String included = e.origin() == null ? null : e.origin().filename();
      throw unreadable(included == null ? file : Path.of(included), e);
    } catch (StackOverflowError e) {
      throw new Fault("The config file " + file + " nests its braces or includes too deeply.");
    }
  }

  /** Gives a value that came from an environment variable the line that names the variable. */
  private static ConfigObject located(ConfigObject resolved, ConfigObject written) {
    ConfigObject located = resolved;
    for (Map.Entry<String, ConfigValue> member : resolved.entrySet()) {
      ConfigValue before = writtenMember(written, member.getKey());
      ConfigValue after = member.getValue();
      if (after instanceof ConfigObject section && before instanceof ConfigObject asWritten) {
        after = located(section, asWritten).withOrigin(section.origin());
      } else if (before != null && after.origin().filename() == null) {
        after = after.withOrigin(before.origin());
      }
      located = located.withValue(member.getKey(), after);
    }
    return located;
  }

  private static @Nullable ConfigValue writtenMember(ConfigObject written, String name) {
    try {
      return written.get(name);
    } catch (ConfigException.NotResolved e) {
      return null; // The section is itself made of substitutions, so the member has no line in it.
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

  private static Fault unreadable(Path file, ConfigException failure) {
    List<String> lines = read(file).lines().toList();
    int number = failure.origin() == null ? 0 : failure.origin().lineNumber();
    // What follows an unquoted comma is taken for a key, and refused only at the next token.
    Matcher strayKey =
        Pattern.compile("Key '(.+?)' may not").matcher(String.valueOf(failure.getMessage()));
    if (strayKey.find()) {
      Pattern written = Pattern.compile("(^|,)\\s*\"?" + Pattern.quote(strayKey.group(1)));
      int at = Math.min(number, lines.size());
      while (at > 0 && !written.matcher(lines.get(at - 1)).find()) {
        at--;
      }
      number = at > 0 ? at : number;
    }
    String line = number > 0 && number <= lines.size() ? lines.get(number - 1) : "";
    String place = file + (number > 0 ? ":" + number : "") + ": ";
    if (line.contains("\\")) {
      return new Fault(place + BACKSLASH_ADVICE);
    }
    return new Fault(
        place
            + "can't read this line: "
            + line.strip()
            + "\nPut text that has a comma, a colon or a bracket in double quotes, and close every bracket.");
  }
}
