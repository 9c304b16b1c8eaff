package arcade.internal.cli;

import arcade.internal.frontend.Environment;
import arcade.internal.frontend.Frontend;
import arcade.internal.play.MatchLoader;
import arcade.internal.play.Session;
import arcade.internal.play.Shell;
import arcade.internal.play.ToolRunner;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.Guard;
import arcade.internal.reports.Reports;
import arcade.internal.saves.SavedGames;
import arcade.internal.settings.Configuration;
import com.google.inject.Binder;
import com.google.inject.Module;

/** Binds the host's parts for one run. */
final class HostModule implements Module {
  private final Environment environment;
  private final Guard guard;
  private final Configuration configuration;
  private final SavedGames saves;
  private final Frontend frontend;
  private final Shell shell;

  HostModule(
      Environment environment,
      Guard guard,
      Configuration configuration,
      SavedGames saves,
      Frontend frontend,
      Shell shell) {
    this.environment = environment;
    this.guard = guard;
    this.configuration = configuration;
    this.saves = saves;
    this.frontend = frontend;
    this.shell = shell;
  }

  @Override
  public void configure(Binder binder) {
    // Guice would search an instance for members to inject, which slows the start.
    binder.bind(Environment.class).toProvider(() -> environment);
    binder.bind(Guard.class).toProvider(() -> guard);
    binder.bind(Catalog.class).toProvider(guard::catalog);
    binder.bind(Configuration.class).toProvider(() -> configuration);
    binder.bind(SavedGames.class).toProvider(() -> saves);
    binder.bind(Frontend.class).toProvider(() -> frontend);
    binder.bind(Shell.class).toProvider(() -> shell);
    binder.bind(MatchLoader.class);
    binder.bind(ToolRunner.class);
    binder.bind(Session.class);
    binder.bind(Reports.class);
  }
}
