package arcade.launcher;

import arcade.internal.cli.Host;
import arcade.internal.frontend.Environment;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.WarmUp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The main class of the whole arcade. */
public final class Main {
  private Main() {}

  /** Runs a command, or else the menu. */
  public static void main(String[] arguments) {
    WarmUp.begin();
    discardUnusableArchive();
    System.exit(host().run(Environment.system(), List.of(arguments)));
  }

  /**
   * Behind a shim, the start script can't see that Java has changed. A Java that was given an
   * archive and shares no classes can, and deletes it so that the next start makes another.
   */
  private static void discardUnusableArchive() {
    String archive = System.getProperty("arcade-archive");
    if (archive != null && !System.getProperty("java.vm.info", "").contains("sharing")) {
      try {
        Files.deleteIfExists(Path.of(archive));
      } catch (IOException ignored) {
        // It only costs time.
      }
    }
  }

  static Host host() {
    return Host.withMenu(Catalog.onClassPath(), Menu.module());
  }
}
