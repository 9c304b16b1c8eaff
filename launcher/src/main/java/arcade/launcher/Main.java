package arcade.launcher;

import arcade.internal.cli.Host;
import arcade.internal.cli.Installation;
import arcade.internal.frontend.Environment;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.WarmUp;
import java.util.List;

/** The main class of the whole arcade. */
public final class Main {
  private Main() {}

  /** Runs a command, or else the menu. */
  public static void main(String[] arguments) {
    WarmUp.begin();
    Environment environment = Environment.system();
    Installation.check(environment);
    Archive.orderUnlessInUse(environment);
    System.exit(host().run(environment, List.of(arguments)));
  }

  static Host host() {
    return Host.withMenu(Catalog.onClassPath(), Menu.module());
  }
}
