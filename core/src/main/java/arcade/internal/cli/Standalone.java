package arcade.internal.cli;

import arcade.internal.frontend.Environment;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.WarmUp;
import java.util.List;

/** The main class of a jar that holds one game. */
public final class Standalone {
  private Standalone() {}

  /** Runs the jar's game. */
  public static void main(String[] arguments) {
    WarmUp.begin();
    Environment environment = Environment.system();
    Installation.check(environment);
    System.exit(Host.alone(Catalog.onClassPath().get(0)).run(environment, List.of(arguments)));
  }
}
