package arcade.internal.plugins;

import static java.util.Objects.requireNonNull;

import arcade.internal.settings.Declaration;
import arcade.internal.settings.Section;
import arcade.spi.Review;
import arcade.spi.Tool;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** One of a game's own commands. */
public record GameTool(InstalledGame game, String name) {
  /** What it declares. */
  public Section section() {
    return requireNonNull(game.section().commands().get(name));
  }

  /** A new instance of the tool. */
  public Tool create() {
    return game.newTool(name);
  }

  /** Whether it is about a saved game, and so can follow one. */
  public boolean isReview() {
    return Review.class.isAssignableFrom(game.toolType(name));
  }

  /** The setting that a bare word after its name gives, if it takes one. */
  public Optional<Declaration> operand() {
    return section().declarations().stream()
        .filter(setting -> setting.form().isOperand())
        .findFirst();
  }

  /** Its name as the start of a sentence. */
  public String title() {
    return game.messages().find("tool." + name).orElse(StringUtils.capitalize(name));
  }
}
