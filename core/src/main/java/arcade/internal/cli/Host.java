package arcade.internal.cli;

import arcade.internal.console.Display;
import arcade.internal.console.Environment;
import arcade.internal.play.Sessions;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.plugins.Wiring;
import arcade.internal.saves.DataFolder;
import arcade.internal.settings.Configuration;
import arcade.spi.Fault;
import arcade.spi.Plugin;
import com.google.inject.Module;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Runs one command line: the whole arcade with a menu, or one game alone. */
public final class Host {
  private static final int SUCCESS = 0;
  private static final int FAULT = 2;

  private final List<Plugin> plugins;
  private final Optional<Class<? extends Runnable>> menu;

  private Host(List<Plugin> plugins, Optional<Class<? extends Runnable>> menu) {
    this.plugins = plugins;
    this.menu = menu;
  }

  /** A host for these games and any in the plugin folders, whose menu is wired by Guice. */
  public static Host withMenu(List<Plugin> plugins, Class<? extends Runnable> menu) {
    return new Host(plugins, Optional.of(menu));
  }

  /** A host that reads every command line as if it began with this game's id. */
  public static Host alone(Plugin plugin) {
    return new Host(List.of(plugin), Optional.empty());
  }

  /** Does what the arguments ask, and returns the exit status. It never prints a stack trace. */
  public int run(Environment environment, List<String> arguments) {
    Display display = Display.plain(environment);
    try {
      run(environment, display, new Arguments(arguments));
      return SUCCESS;
    } catch (Display.Closed e) {
      return SUCCESS;
    } catch (Fault e) {
      display.notice(e.getMessage());
    } catch (InvalidPathException e) {
      display.notice("This system can't name the path " + e.getInput() + ". Is its locale UTF-8?");
    } catch (OutOfMemoryError e) {
      display.notice("Java ran out of memory. Give it more, as in JAVA_OPTS=-Xmx1g.");
    } catch (RuntimeException e) {
      display.notice("The arcade failed: " + InstalledGame.describe(e));
    }
    return FAULT;
  }

  private void run(Environment environment, Display display, Arguments arguments) {
    Catalog catalog = new Catalog(plugins, HostCommand.words());
    arguments.take(HostFlags.everywhere(catalog.hostSection()));
    if (arguments.isOn(HostFlags.VERSION)) {
      display.print(Help.version());
      return;
    }
    DataFolder data = DataFolder.of(environment);
    if (menu.isPresent()) {
      addJars(
          catalog,
          data,
          arguments.value(HostFlags.PLUGINS).map(environment.workingFolder()::resolve));
      catalog.problems().forEach(display::notice);
    }
    Request request =
        Request.read(
            arguments,
            catalog,
            menu.isPresent() ? Optional.empty() : Optional.of(catalog.games().get(0)));
    if (arguments.isOn(HostFlags.HELP)) {
      display.print(Help.of(request, catalog, menu.isEmpty()));
      return;
    }
    arguments.end();
    Configuration configuration =
        new Configuration(
            arguments.flags(), arguments.definitions(), catalog.sections(), environment);
    if (menu.isPresent()) {
      configuration.unusedSections().forEach(display::notice);
    }
    serve(
        request,
        arguments,
        configuration,
        new HostModule(environment, data, catalog, configuration));
  }

  private static void addJars(Catalog catalog, DataFolder data, Optional<Path> named) {
    if (named.isPresent()) {
      if (!Files.isDirectory(named.get()) || named.get().toString().isEmpty()) {
        throw new Fault("--plugins: " + named.get() + " is not a folder.");
      }
      catalog.addJars(named.get());
    }
    if (Files.isDirectory(data.plugins())) {
      catalog.addJars(data.plugins());
    }
  }

  private void serve(
      Request request, Arguments arguments, Configuration configuration, Module parts) {
    Optional<String> preset = arguments.value(HostFlags.PRESET);
    if (request instanceof Request.Play play) {
      Wiring.create(Sessions.class, parts)
          .start(
              play.game(), preset.map(name -> configuration.preset(play.game().section(), name)));
    } else if (request instanceof Request.RunTool tool) {
      Wiring.create(ToolRunner.class, parts)
          .run(tool, configuration.settings(tool.game().section(), preset));
    } else if (request instanceof Request.RunCommand command) {
      Wiring.create(CommandRunner.class, parts)
          .run(
              command,
              arguments.isOn(HostFlags.UNDO),
              game -> configuration.settings(game.section(), preset));
    } else {
      Wiring.create(menu.orElseThrow(), parts).run();
    }
  }
}
