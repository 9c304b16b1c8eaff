package arcade.internal.plugins;

import static java.util.Objects.requireNonNull;

import arcade.internal.console.Display;
import arcade.internal.settings.Section;
import arcade.spi.Fault;
import arcade.spi.Game;
import arcade.spi.Plugin;
import arcade.spi.Tool;
import com.google.common.base.Throwables;
import com.google.inject.CreationException;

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

  /** Wires one of the game's tools. */
  public Tool tool(String name) {
    return Wiring.create(
        requireNonNull(plugin.tools().get(name), "it declares a command but has no tool: " + name),
        plugin.module());
  }

  /** Runs the plugin's code, and turns whatever that throws into a fault that names it. */
  public void guard(Runnable work) {
    try {
      work.run();
    } catch (Fault | Display.Closed e) {
      throw e;
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      throw new Fault("The game " + id + " (" + origin + ") failed: " + describe(e));
    }
  }

  /** The root cause of a failure, on one line. */
  public static String describe(Throwable failure) {
    Throwable cause = Throwables.getRootCause(failure);
    String text =
        cause instanceof CreationException wiring
            ? wiring.getErrorMessages().iterator().next().getMessage()
            : cause instanceof Fault fault ? fault.getMessage() : cause.toString();
    return text.lines().findFirst().orElse("");
  }
}
