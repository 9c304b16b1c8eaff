package arcade.internal.cli;

import arcade.internal.frontend.Environment;
import arcade.internal.frontend.Frontend;
import arcade.internal.play.MatchLoader;
import arcade.internal.play.Session;
import arcade.internal.play.ToolRunner;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.Guard;
import arcade.internal.reports.Reports;
import arcade.internal.saves.Preferences;
import arcade.internal.saves.SavedGames;
import arcade.internal.settings.Configuration;
import arcade.internal.setup.SetUp;
import arcade.internal.setup.Shell;
import com.google.inject.Binder;
import com.google.inject.Module;
import java.util.List;

/** Binds the host's parts for one run. */
record HostModule(
    Environment environment,
    Guard guard,
    Configuration configuration,
    SavedGames saves,
    Preferences preferences,
    Frontend frontend,
    Shell shell)
    implements Module {
  @Override
  public void configure(Binder binder) {
    // Guice would search an instance for members to inject, which slows the start.
    binder.bind(Environment.class).toProvider(this::environment);
    binder.bind(Guard.class).toProvider(this::guard);
    binder.bind(Catalog.class).toProvider(guard::catalog);
    binder.bind(Configuration.class).toProvider(this::configuration);
    binder.bind(SavedGames.class).toProvider(this::saves);
    binder.bind(Preferences.class).toProvider(this::preferences);
    binder.bind(Frontend.class).toProvider(this::frontend);
    binder.bind(Shell.class).toProvider(this::shell);
    List.of(MatchLoader.class, SetUp.class, ToolRunner.class, Session.class, Reports.class)
        .forEach(binder::bind);
  }
}
