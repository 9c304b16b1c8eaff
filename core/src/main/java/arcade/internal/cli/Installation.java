package arcade.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.internal.frontend.Environment;
import java.io.PrintStream;

/** Where the arcade's jar lies. */
public final class Installation {
  private Installation() {}

  /** Ends the program with one line if Java can't read the jar's files, the messages among them. */
  public static void check(Environment environment) {
    String path = String.valueOf(Installation.class.getResource("Installation.class"));
    if (path.indexOf("!/") != path.lastIndexOf("!/")) {
      new PrintStream(environment.err(), true, UTF_8)
          .println("The arcade is in a folder whose name ends in \"!\". Rename that folder.");
      System.exit(2);
    }
  }
}
