package arcade.internal.cli;

import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Section;
import arcade.internal.settings.Suggestion;
import arcade.spi.Fault;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** What the command line asks for. */
sealed interface Request {
  /** Show the menu. */
  record ShowMenu() implements Request {}

  /** Start a new game. */
  record Play(InstalledGame game) implements Request {}

  /** Run one of a game's tools. */
  record RunTool(InstalledGame game, String name, Section options, Optional<String> operand)
      implements Request {}

  /** Run one of the host's commands, for one game or for all. */
  record RunCommand(HostCommand command, Optional<InstalledGame> game, Optional<String> operand)
      implements Request {}

  /**
   * Reads the words and flags that follow the host's own flags.
   *
   * @param alone the game whose jar was started, which then need not be named
   */
  static Request read(Arguments arguments, Catalog catalog, Optional<InstalledGame> alone) {
    if (alone.isPresent()) {
      return forGame(alone.get(), arguments);
    }
    Optional<String> word = arguments.word();
    if (word.isEmpty()) {
      return new ShowMenu();
    }
    Optional<InstalledGame> game = catalog.find(word.get());
    return game.isPresent()
        ? forGame(game.get(), arguments)
        : command(
            word.get(), game, arguments, catalog.games().stream().map(InstalledGame::id).toList());
  }

  private static Request forGame(InstalledGame game, Arguments arguments) {
    arguments.take(game.section().declarations());
    arguments.take(List.of(HostFlags.PRESET));
    Optional<String> word = arguments.word();
    if (word.isEmpty()) {
      return new Play(game);
    }
    Section tool = game.section().commands().get(word.get());
    if (tool == null) {
      return command(word.get(), Optional.of(game), arguments, game.section().commands().keySet());
    }
    arguments.take(tool.declarations());
    return new RunTool(game, word.get(), tool, arguments.word());
  }

  private static Request command(
      String word,
      Optional<InstalledGame> game,
      Arguments arguments,
      Collection<String> otherWords) {
    Optional<HostCommand> command = HostCommand.named(word);
    if (command.isEmpty()) {
      List<String> known = new ArrayList<>(otherWords);
      known.addAll(HostCommand.words());
      throw new Fault(
          "Unknown game or command: " + word + "." + Suggestion.or("See --help.", word, "", known));
    }
    arguments.take(command.get().flags());
    return new RunCommand(
        command.get(), game, command.get().takesOperand() ? arguments.word() : Optional.empty());
  }
}
