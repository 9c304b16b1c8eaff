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
    Installation.check();
    Archive.orderUnlessInUse();
    System.exit(host().run(Environment.system(), List.of(arguments)));
  }

  static Host host() {
    return Host.withMenu(Catalog.onClassPath(), Menu.module());
  }
}
