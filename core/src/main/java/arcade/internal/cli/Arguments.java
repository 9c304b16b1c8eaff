package arcade.internal.cli;

import arcade.internal.settings.Declaration;
import arcade.internal.settings.Suggestion;
import arcade.spi.Fault;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;

/**
 * The command line, read from the outside in: the host's flags say which games there are, the game
 * says which flags and tools it has, and the tool adds its own.
 */
final class Arguments {
  private static final String NEGATION = "no-";

  private final Deque<String> unread = new ArrayDeque<>();
  private final Map<String, String> flags = new HashMap<>();
  private final Map<String, String> definitions = new HashMap<>();
  private final List<String> knownFlags = new ArrayList<>();

  Arguments(List<String> arguments) {
    for (String argument : arguments) {
      int equals = argument.indexOf('=');
      if (argument.startsWith("-D") && equals > 0) {
        definitions.put(argument.substring(2, equals), argument.substring(equals + 1));
      } else {
        unread.add(argument.equals("-h") ? "--help" : argument);
      }
    }
  }

  /** The values of the flags taken so far, by name. */
  Map<String, String> flags() {
    return flags;
  }

  /** The arguments of the form {@code -Dkey=value}. */
  Map<String, String> definitions() {
    return definitions;
  }

  boolean isOn(Declaration toggle) {
    return Boolean.parseBoolean(flags.get(toggle.name()));
  }

  Optional<String> value(Declaration flag) {
    return Optional.ofNullable(flags.get(flag.name()));
  }

  /**
   * Takes these settings' flags, wherever they stand. Each switch has an opposite, {@code --no-…}.
   */
  void take(List<Declaration> declarations) {
    if (unread.isEmpty()) {
      return;
    }
    Options options = new Options();
    Map<String, String> opposites = new HashMap<>();
    for (Declaration declaration : declarations) {
      if (!declaration.isOpen()) {
        options.addOption(null, declaration.name(), !declaration.isSwitch(), null);
        knownFlags.add(declaration.name());
      }
      if (declaration.isSwitch()) {
        options.addOption(null, NEGATION + declaration.name(), false, null);
        opposites.put(NEGATION + declaration.name(), declaration.name());
      }
    }
    knownFlags.addAll(opposites.keySet());
    CommandLine line = parse(options);
    for (Option option : line.getOptions()) {
      String name = option.getLongOpt();
      flags.put(
          opposites.getOrDefault(name, name),
          option.hasArg() ? option.getValue() : Boolean.toString(!opposites.containsKey(name)));
    }
    unread.clear();
    unread.addAll(line.getArgList());
  }

  /** Takes the next argument, unless it is a flag. */
  Optional<String> word() {
    return unread.isEmpty() || unread.element().startsWith("-")
        ? Optional.empty()
        : Optional.of(unread.remove());
  }

  /** Refuses whatever has not been taken. */
  void end() {
    String extra = unread.peek();
    if (extra == null) {
      return;
    }
    if (!extra.startsWith("-")) {
      throw unexpected(extra);
    }
    String name = extra.replaceAll("^-+|=.*", "");
    throw new Fault(
        "Unknown flag " + extra + "." + Suggestion.or("See --help.", name, "--", knownFlags));
  }

  static Fault unexpected(String argument) {
    return new Fault("Unexpected argument: " + argument + ". See --help.");
  }

  private CommandLine parse(Options options) {
    try {
      return DefaultParser.builder()
          .setAllowPartialMatching(false)
          .setStripLeadingAndTrailingQuotes(false)
          .get()
          .parse(options, null, DefaultParser.NonOptionAction.SKIP, unread.toArray(new String[0]));
    } catch (MissingArgumentException e) {
      throw new Fault("--" + e.getOption().getLongOpt() + " needs a value. See --help.");
    } catch (ParseException e) {
      throw new Fault(e.getMessage() + ". See --help.");
    }
  }
}
