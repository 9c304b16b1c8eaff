package arcade.internal.play;

import arcade.internal.frontend.Environment;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * Opens a page with the program that {@code $BROWSER} names, or else with the system's own opener.
 */
record Browser(Environment environment) {
  /** A program that has not failed by then is taken to be showing the page. */
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  /** Returns whether it seems to have opened. No shell sees the page's name. */
  boolean open(Path page) {
    List<String> command = new ArrayList<>(opener());
    command.add(page.toAbsolutePath().toString());
    try {
      Process browser =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      browser.getOutputStream().close();
      return !browser.waitFor(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
          || browser.exitValue() == 0;
    } catch (IOException noSuchProgram) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private List<String> opener() {
    Optional<String> chosen = environment.variable("BROWSER");
    if (chosen.isPresent()) {
      return List.of(chosen.get());
    }
    if (environment.isWindows()) {
      return List.of("rundll32", "url.dll,FileProtocolHandler");
    }
    boolean isMac = environment.properties().getProperty("os.name", "").startsWith("Mac");
    return List.of(isMac ? "open" : "xdg-open");
  }
}
