package arcade.spi;

import com.google.inject.Module;
import java.util.Map;

/**
 * A game's entry point, found by {@link java.util.ServiceLoader}.
 *
 * <p>Its settings and presets are declared under its id in its jar's {@code reference.conf}, where
 * the comment above that section is its line in the menu.
 */
public interface Plugin {
  /** The game's command and config section: lower-case letters, digits and hyphens. */
  String id();

  /** The game's name in the menu. */
  String title();

  /** Binds {@link Game}, and whatever the game and its tools inject. */
  Module module();

  /**
   * The game's own commands by name, each declared under {@code <id>.commands}. The end of a saved
   * game points to the one named {@code review}.
   */
  default Map<String, Class<? extends Tool>> tools() {
    return Map.of();
  }
}
