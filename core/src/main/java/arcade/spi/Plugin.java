package arcade.spi;

import com.google.inject.Module;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/**
 * A game's entry point, found by {@link java.util.ServiceLoader}.
 *
 * <p>Its settings and presets are declared under its id in its jar's {@code reference.conf}, where
 * the comment above that section is its line in the menu.
 */
public interface Plugin {
  /** The game's command and config section: lower-case letters, digits and hyphens. */
  String id();

  /** The game's name in the menu; by default, its id with a capital. */
  default String title() {
    return StringUtils.capitalize(id());
  }

  /**
   * Binds {@link Game}, and whatever the game and its tools inject. A plugin that is its own game
   * needs no module.
   */
  default Module module() {
    return binder -> binder.bind(Game.class).toInstance((Game<?>) this);
  }

  /** The game's catalogue, for its saved results; by default, the one beside this class, if any. */
  default Messages messages() {
    return Messages.of(getClass());
  }

  /**
   * The game's own commands by name, each declared under {@code <id>.commands}. The end of a saved
   * game offers each {@link Review} among them.
   */
  default Map<String, Class<? extends Tool>> tools() {
    return Map.of();
  }
}
