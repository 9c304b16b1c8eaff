package arcade.bingo.internal.programmes;

import static arcade.bingo.internal.Catalogue.message;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arcade.spi.Fault;
import arcade.spi.TextFile;
import com.typesafe.config.Config;
import com.typesafe.config.ConfigException;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigIncludeContext;
import com.typesafe.config.ConfigIncluder;
import com.typesafe.config.ConfigIncluderClasspath;
import com.typesafe.config.ConfigIncluderFile;
import com.typesafe.config.ConfigIncluderURL;
import com.typesafe.config.ConfigObject;
import com.typesafe.config.ConfigParseOptions;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.net.URL;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Parses a programme's HOCON, which a stranger may have written, so that it reaches nothing else.
 */
final class ProgrammeText {
  private static final int LARGEST_KILOBYTES = 64;
  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^[^#\\n]*?\\binclude\\s+(?:\"|\\w+\\()");
  private static final Pattern SUBSTITUTION = Pattern.compile("\\$\\{|\\+=");

  private ProgrammeText() {}

  /**
   * A file's tree.
   *
   * @throws Fault if it is too large or no HOCON, or has an include or a substitution
   */
  static ConfigObject parse(Path file) {
    String text = TextFile.read(file, UTF_8, ProgrammeText::whole).lines().collect(joining("\n"));
    Fault include = at(file, text, lineOf(INCLUDE, text), "programme.include");
    try {
      Config tree =
          ConfigFactory.parseString(
              text, ConfigParseOptions.defaults().setIncluder(new NoIncludes(include)));
      if (!tree.isResolved()) {
        throw at(file, text, lineOf(SUBSTITUTION, text), "programme.substitution");
      }
      return tree.root();
    } catch (ConfigException e) {
      throw at(file, text, e.origin() == null ? 1 : e.origin().lineNumber(), "programme.syntax");
    } catch (StackOverflowError e) {
      throw at(file, text, 1, "programme.syntax");
    }
  }

  private static String whole(Reader reader) throws IOException {
    char[] text = new char[(LARGEST_KILOBYTES << 10) + 1];
    int length = IOUtils.read(reader, text);
    if (length == text.length) {
      throw new Fault(message("programme.too-large", LARGEST_KILOBYTES));
    }
    return new String(text, 0, length);
  }

  private static int lineOf(Pattern pattern, String text) {
    Matcher found = pattern.matcher(text);
    return found.find() ? 1 + StringUtils.countMatches(text.substring(0, found.start()), '\n') : 1;
  }

  private static Fault at(Path file, String text, int line, String key) {
    String written = text.lines().skip(Math.max(0, line - 1)).findFirst().orElse("").strip();
    return new Fault(
        file
            + ":"
            + Math.max(1, line)
            + ": "
            + message(key, StringUtils.abbreviate(written, Programme.LONGEST_TEXT)));
  }

  /** The library falls back on its own includer for each kind that this doesn't implement. */
  private record NoIncludes(Fault refusal)
      implements ConfigIncluder, ConfigIncluderFile, ConfigIncluderURL, ConfigIncluderClasspath {
    @Override
    public ConfigIncluder withFallback(ConfigIncluder fallback) {
      return this;
    }

    @Override
    public ConfigObject include(ConfigIncludeContext context, String name) {
      throw refusal;
    }

    @Override
    public ConfigObject includeFile(ConfigIncludeContext context, File file) {
      throw refusal;
    }

    @Override
    public ConfigObject includeURL(ConfigIncludeContext context, URL address) {
      throw refusal;
    }

    @Override
    public ConfigObject includeResources(ConfigIncludeContext context, String name) {
      throw refusal;
    }
  }
}
