package arcade.internal.plugins;

import static java.util.Objects.requireNonNull;

import arcade.internal.settings.Section;
import arcade.spi.Tool;
import org.apache.commons.lang3.StringUtils;

/** One of a game's own commands. */
public record GameTool(InstalledGame game, String name) {
  /** What it declares. */
  public Section section() {
    return requireNonNull(game.section().commands().get(name));
  }

  /** Wires a new instance of the tool. */
  public Tool create() {
    return game.wire(
        () ->
            Wiring.create(
                requireNonNull(
                    game.plugin().tools().get(name),
                    "it declares a command but has no tool: " + name),
                game.plugin().module()));
  }

  /** Whether it is about a saved game, and so can follow one. */
  public boolean readsSavedGame() {
    return create().readsSavedGame();
  }

  /** Its name as the start of a sentence. */
  public String title() {
    return game.messages().find("tool." + name).orElse(StringUtils.capitalize(name));
  }
}
