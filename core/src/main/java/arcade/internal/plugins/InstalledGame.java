package arcade.internal.plugins;

import arcade.internal.settings.Preset;
import arcade.internal.settings.Section;
import arcade.spi.Game;
import arcade.spi.Messages;
import arcade.spi.Plugin;
import com.google.common.reflect.TypeToken;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/**
 * A plugin and what it declares.
 *
 * @param origin the jar or class that it came from, for messages
 * @param wired holds its rules once they have been wanted
 */
public record InstalledGame(
    String id,
    String title,
    Section section,
    Plugin plugin,
    String origin,
    AtomicReference<Game<?>> wired) {
  /** The game's rules, wired on first use. They are only ever handed the deals that they made. */
  @SuppressWarnings("unchecked")
  public Game<Record> rules() {
    return (Game<Record>)
        wired.updateAndGet(
            rules ->
                rules != null
                    ? rules
                    : wire(() -> Wiring.injector(plugin.module()).getInstance(Game.class)));
  }

  /** The class of its deals. */
  public Class<? extends Record> dealType() {
    return TypeToken.of(rules().getClass())
        .resolveType(Game.class.getTypeParameters()[0])
        .getRawType()
        .asSubclass(Record.class);
  }

  /** The game's catalogue, which may be empty. */
  public Messages messages() {
    return plugin.messages();
  }

  /** What the game is, in a line. */
  public String summary() {
    return messages().find("about").orElse(section.summary());
  }

  /** The name of one of its presets. */
  public String title(Preset preset) {
    return preset
        .title()
        .or(() -> messages().find("preset." + preset.name()))
        .orElse(preset.name());
  }

  /** The game's own commands. */
  public List<GameTool> tools() {
    return section.commands().keySet().stream().map(name -> new GameTool(this, name)).toList();
  }

  /** Whether a frame of a stack is in the plugin's own code. */
  boolean owns(StackTraceElement frame) {
    return origin.equals(frame.getClassLoaderName())
        || frame.getClassName().startsWith(plugin.getClass().getPackageName() + ".");
  }

  /** A fault in wiring is the plugin's, though none of its code may be running. */
  <T> T wire(Supplier<T> wiring) {
    try {
      return wiring.get();
    } catch (RuntimeException | LinkageError e) {
      throw new GameFailure(this, e);
    }
  }
}
