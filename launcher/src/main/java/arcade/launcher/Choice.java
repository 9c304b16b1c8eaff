package arcade.launcher;

import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Preset;
import java.util.List;

/** One line of the menu. */
sealed interface Choice {
  /** What stands before it: its number, or a letter. */
  String key();

  /** Whether the user's answer picks it, by its key or any of its names. */
  default boolean isPickedBy(String answer) {
    return key().equalsIgnoreCase(answer) || names().stream().anyMatch(answer::equalsIgnoreCase);
  }

  /** Its title, and then the other names that pick it. */
  List<String> names();

  /** Starts a game with the usual settings. */
  record Play(String key, InstalledGame game) implements Choice {
    @Override
    public List<String> names() {
      return List.of(game.title(), game.id());
    }
  }

  /** Starts a game with a preset. */
  record PlayPreset(String key, InstalledGame game, Preset preset) implements Choice {
    @Override
    public List<String> names() {
      return List.of(preset.title(), preset.name(), game.id() + " " + preset.name());
    }
  }

  /** Goes on with the latest unfinished game. */
  record Resume() implements Choice {
    @Override
    public String key() {
      return "r";
    }

    @Override
    public List<String> names() {
      return List.of("Resume the latest unfinished game", "resume");
    }
  }

  /** Ends the program. */
  record Quit() implements Choice {
    @Override
    public String key() {
      return "0";
    }

    @Override
    public List<String> names() {
      return List.of("Quit", ":quit", "q", "exit");
    }
  }
}
