package arcade.internal.cli;

import arcade.internal.frontend.Environment;
import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.Languages;
import arcade.internal.lists.MyLists;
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
import com.google.inject.util.Providers;
import java.util.List;

/** Binds the host's parts for one run. */
record HostModule(
    Environment environment,
    Guard guard,
    Languages languages,
    Configuration configuration,
    SavedGames saves,
    Preferences preferences,
    Frontend frontend,
    Shell shell) {
  /** Guice hashes a module, and a record's first hash is slow, so this record is not one itself. */
  void configure(Binder binder) {
    // Guice would search an instance for members to inject, which slows the start.
    binder.bind(Environment.class).toProvider(Providers.of(environment));
    binder.bind(Languages.class).toProvider(Providers.of(languages));
    binder.bind(Guard.class).toProvider(Providers.of(guard));
    binder.bind(Catalog.class).toProvider(Providers.of(guard.catalog()));
    binder.bind(Configuration.class).toProvider(Providers.of(configuration));
    binder.bind(SavedGames.class).toProvider(Providers.of(saves));
    binder.bind(Preferences.class).toProvider(Providers.of(preferences));
    binder.bind(Frontend.class).toProvider(Providers.of(frontend));
    binder.bind(Shell.class).toProvider(Providers.of(shell));
    List.of(
            MatchLoader.class,
            SetUp.class,
            MyLists.class,
            ToolRunner.class,
            Session.class,
            Reports.class)
        .forEach(binder::bind);
  }
}
