package arcade.internal.cli;

import arcade.internal.console.Display;
import arcade.internal.console.Environment;
import arcade.internal.console.Keyboard;
import arcade.internal.play.Archive;
import arcade.internal.play.Dealer;
import arcade.internal.play.Replay;
import arcade.internal.play.Sessions;
import arcade.internal.plugins.Catalog;
import arcade.internal.saves.DataFolder;
import arcade.internal.saves.SavedGames;
import arcade.internal.settings.Configuration;
import arcade.spi.Settings;
import com.google.inject.AbstractModule;

/** Binds the host's parts for one run. */
final class HostModule extends AbstractModule {
  private final Environment environment;
  private final DataFolder data;
  private final Catalog catalog;
  private final Configuration configuration;
  private final Sessions.Saving saving;
  private final Display display;
  private final Keyboard keyboard;

  /** Reads the host's settings here, so that a fault in them isn't wrapped by Guice. */
  HostModule(
      Environment environment, DataFolder data, Catalog catalog, Configuration configuration) {
    this.environment = environment;
    this.data = data;
    this.catalog = catalog;
    this.configuration = configuration;
    Settings settings = configuration.settings(catalog.hostSection());
    display = Display.of(settings, environment);
    keyboard = new Keyboard(environment);
    saving = new Sessions.Saving(settings.get("save").isOn());
  }

  @Override
  protected void configure() {
    bind(Environment.class).toInstance(environment);
    bind(DataFolder.class).toInstance(data);
    bind(Catalog.class).toInstance(catalog);
    bind(Configuration.class).toInstance(configuration);
    bind(Sessions.Saving.class).toInstance(saving);
    bind(Display.class).toInstance(display);
    bind(Keyboard.class).toInstance(keyboard);
    bind(SavedGames.class);
    bind(Archive.class);
    bind(Dealer.class);
    bind(Sessions.class);
    bind(Replay.class);
  }
}
