package arcade.internal.cli;

import arcade.internal.settings.Declaration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The commands that the host gives every game. After a game's id, they keep to that game. */
enum HostCommand {
  GAMES("", "List the saved games."),
  RESUME("[ID]", "Go on with a saved game, or the latest unfinished one."),
  REPLAY("[ID|FILE]", "Show a saved game, or the latest, move by move."),
  STATS("", "Show each player's results."),
  CONFIG("", "Show each setting in force and where it came from.");

  private final String operand;
  private final String summary;

  HostCommand(String operand, String summary) {
    this.operand = operand;
    this.summary = summary;
  }

  static Optional<HostCommand> named(String word) {
    for (HostCommand command : values()) {
      if (command.word().equalsIgnoreCase(word)) {
        return Optional.of(command);
      }
    }
    return Optional.empty();
  }

  static Set<String> words() {
    Set<String> words = new LinkedHashSet<>();
    for (HostCommand command : values()) {
      words.add(command.word());
    }
    return words;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  String usage() {
    return (word() + " " + operand).strip();
  }

  boolean takesOperand() {
    return !operand.isEmpty();
  }

  boolean isInteractive() {
    return this == RESUME || this == REPLAY;
  }

  String summary() {
    return summary;
  }

  List<Declaration> flags() {
    return this == RESUME ? List.of(HostFlags.UNDO) : List.of();
  }
}
