package arcade.internal.plugins;

import arcade.internal.console.PlainConsole;
import arcade.internal.settings.Section;
import arcade.spi.Fault;
import arcade.spi.Game;
import arcade.spi.Plugin;
import com.google.common.base.Throwables;
import com.google.inject.CreationException;
import java.util.List;
import java.util.function.Supplier;

/**
 * A plugin and what it declares.
 *
 * @param origin the jar or class that it came from, for messages
 */
public record InstalledGame(
    String id, String title, Section section, Plugin plugin, String origin) {
  /** Wires the game's rules. */
  public Game<?> rules() {
    return Wiring.injector(plugin.module()).getInstance(Game.class);
  }

  /** The game's own commands. */
  public List<GameTool> tools() {
    return section.commands().keySet().stream().map(name -> new GameTool(this, name)).toList();
  }

  /** Runs the plugin's code, and turns whatever that throws into a fault that names it. */
  public <T> T guarded(Supplier<T> work) {
    try {
      return work.get();
    } catch (Fault | PlainConsole.Closed e) {
      throw e;
    } catch (Throwable e) {
      throw new Fault("The game " + id + " (" + origin + ") failed: " + describe(e));
    }
  }

  /** Runs code that gives no result, {@link #guarded} likewise. */
  public void guard(Runnable work) {
    guarded(
        () -> {
          work.run();
          return true;
        });
  }

  /** The root cause of a failure, on one line. */
  public static String describe(Throwable failure) {
    Throwable cause = Throwables.getRootCause(failure);
    if (cause instanceof OutOfMemoryError) {
      return "Java ran out of memory. Give it more, as in JAVA_OPTS=-Xmx1g.";
    }
    String text =
        cause instanceof CreationException wiring
            ? wiring.getErrorMessages().iterator().next().getMessage()
            : cause instanceof Fault fault ? fault.getMessage() : cause.toString();
    return text.lines().findFirst().orElse("");
  }
}
