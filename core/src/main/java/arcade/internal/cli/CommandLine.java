package arcade.internal.cli;

import arcade.internal.frontend.Environment;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.GameTool;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.Suggestion;
import arcade.internal.settings.Texts;
import arcade.internal.setup.Shell;
import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * The arguments, read once from left to right. Each word narrows the request, and brings the flags
 * of its game, tool or command, which is why no parser with a fixed set of options serves.
 */
final class CommandLine {
  private static final String NEGATION = "no-";

  private final Catalog catalog;
  private final Deque<String> unread;
  private final Map<String, Declaration> known = new LinkedHashMap<>();
  private final Map<String, String> flags = new HashMap<>();
  private final Map<String, String> definitions = new HashMap<>();
  private final List<String> mistakes = new ArrayList<>();

  private Request request = new Request.ShowMenu();

  /**
   * Reads on past any mistake, since {@code --help} may follow it.
   *
   * @param alone the game whose jar was started, which then need not be named
   */
  CommandLine(List<String> arguments, Catalog catalog, Optional<InstalledGame> alone) {
    this.catalog = catalog;
    unread = new ArrayDeque<>(arguments);
    learn(HostFlags.everywhere(catalog.hostSection()));
    alone.ifPresent(this::play);
    while (!unread.isEmpty()) {
      String argument = unread.remove();
      if (isDefinition(argument)) {
        int equals = argument.indexOf('=');
        definitions.put(argument.substring(2, equals), argument.substring(equals + 1));
      } else if (!argument.startsWith("-")) {
        word(argument);
      } else if (!argument.equals("--")) {
        flag(argument.equals("-h") ? "--help" : argument);
      }
    }
  }

  /** The folder that {@code --plugins} names, which decides what the other arguments can mean. */
  static Optional<String> pluginFolder(List<String> arguments) {
    String flag = "--" + HostFlags.PLUGINS.name();
    Optional<String> folder = Optional.empty();
    for (int i = 0; i < arguments.size(); i++) {
      if (arguments.get(i).startsWith(flag + "=")) {
        folder = Optional.of(arguments.get(i).substring(flag.length() + 1));
      } else if (i > 0 && arguments.get(i - 1).equals(flag)) {
        folder = Optional.of(arguments.get(i));
      }
    }
    return folder;
  }

  Request request() {
    return request;
  }

  /** The flags' values by {@link Declaration#flagKey}. */
  Map<String, String> flags() {
    return flags;
  }

  /** The arguments of the form {@code -Dkey=value}. */
  Map<String, String> definitions() {
    return definitions;
  }

  boolean isOn(Declaration toggle) {
    return Boolean.parseBoolean(flags.get(toggle.flagKey()));
  }

  Optional<String> value(Declaration flag) {
    return Optional.ofNullable(flags.get(flag.flagKey()));
  }

  /** A writer of commands that find the same games and the same config as this one. */
  Shell shell(Environment environment) {
    List<String> settings = new ArrayList<>(given(HostFlags.CONFIG));
    new TreeMap<>(definitions).forEach((key, value) -> settings.add("-D" + key + "=" + value));
    return new Shell(environment.isWindows(), given(HostFlags.PLUGINS), settings);
  }

  private List<String> given(Declaration flag) {
    return value(flag).isPresent() ? Shell.flag("--" + flag.name(), value(flag).get()) : List.of();
  }

  /** The first mistake, if there was one. */
  Optional<String> mistake() {
    return mistakes.isEmpty() ? Optional.empty() : Optional.of(mistakes.get(0));
  }

  private void flag(String argument) {
    int equals = argument.indexOf('=');
    String name =
        argument.substring(
            argument.startsWith("--") ? 2 : 1, equals < 0 ? argument.length() : equals);
    Declaration flag = known.get(name);
    if (flag == null) {
      String advice = Suggestion.or("See --help.", name, "--", known.keySet());
      mistakes.add("Unknown flag " + argument + "." + advice);
    } else if (flag.isSwitch() && equals >= 0) {
      mistakes.add("--" + name + " takes no value. Its opposite is --no-" + flag.name() + ".");
    } else if (flag.isSwitch()) {
      flags.put(flag.flagKey(), Boolean.toString(name.equals(flag.name())));
    } else if (equals >= 0) {
      give(flag, argument.substring(equals + 1));
    } else if (unread.isEmpty() || isFlag(unread.element())) {
      mistakes.add("--" + name + " needs a value. See --help.");
    } else {
      give(flag, unread.remove());
    }
  }

  private void give(Declaration flag, String value) {
    flags.merge(
        flag.flagKey(),
        value,
        (earlier, later) -> flag.isRepeatable() ? Texts.adding(earlier, later) : later);
  }

  private void word(String word) {
    if (request instanceof Request.ShowMenu) {
      Optional<InstalledGame> game = catalog.find(word);
      if (game.isPresent()) {
        play(game.get());
      } else {
        command(word, game, Lists.transform(catalog.games(), InstalledGame::id));
      }
    } else if (request instanceof Request.Play play) {
      Set<String> tools = play.game().section().commands().keySet();
      if (tools.contains(word)) {
        GameTool tool = new GameTool(play.game(), word);
        learn(tool.section().flags());
        request = new Request.RunTool(tool, Optional.empty());
      } else {
        command(word, Optional.of(play.game()), tools);
      }
    } else if (request instanceof Request.RunTool run
        && run.operand().isEmpty()
        && (run.tool().isReview() || run.tool().operand().isPresent())) {
      run.tool().operand().ifPresent(setting -> give(setting, word));
      request = new Request.RunTool(run.tool(), Optional.of(word));
    } else if (request instanceof Request.RunCommand run
        && run.command().takesOperand()
        && run.operand().isEmpty()) {
      request = new Request.RunCommand(run.command(), run.game(), Optional.of(word));
    } else {
      mistakes.add("Unexpected argument: " + word + ". See --help.");
    }
  }

  private void play(InstalledGame game) {
    learn(List.of(HostFlags.PRESET));
    learn(game.section().declarations());

    request = new Request.Play(game);
  }

  private void command(String word, Optional<InstalledGame> game, Collection<String> otherWords) {
    Optional<HostCommand> command = HostCommand.named(word);
    if (command.isPresent()) {
      learn(command.get().flags());
      request = new Request.RunCommand(command.get(), game, Optional.empty());
    } else {
      List<String> words = new ArrayList<>(otherWords);
      words.addAll(HostCommand.words());
      String advice = Suggestion.or("See --help.", word, "", words);
      mistakes.add("Unknown game or command: " + word + "." + advice);
    }
  }

  /** Each switch has an opposite, {@code --no-…}. */
  private void learn(List<Declaration> declarations) {
    for (Declaration flag : declarations) {
      if (!flag.isSection()) {
        known.put(flag.name(), flag);
      }
      if (flag.isSwitch()) {
        known.put(NEGATION + flag.name(), flag);
      }
    }
  }

  private static boolean isFlag(String argument) {
    return isDefinition(argument)
        || (argument.startsWith("-") && argument.matches("-h|--[a-z][a-z0-9-]*(=.*)?"));
  }

  private static boolean isDefinition(String argument) {
    return argument.startsWith("-D") && argument.contains("=");
  }
}
