package arcade.launcher;

import arcade.internal.cli.Host;
import arcade.internal.console.Environment;
import arcade.internal.plugins.Catalog;
import java.util.List;

/** The main class of the whole arcade. */
public final class Main {
  private Main() {}

  /** Runs a command, or else the menu. */
  public static void main(String[] arguments) {
    System.exit(
        Host.withMenu(Catalog.onClassPath(), Menu.class)
            .run(Environment.system(), List.of(arguments)));
  }
}
