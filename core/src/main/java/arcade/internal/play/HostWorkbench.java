package arcade.internal.play;

import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.ProgressBar;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Reading;
import arcade.internal.setup.Shell;
import arcade.spi.Chance;
import arcade.spi.Dialog;
import arcade.spi.History;
import arcade.spi.Text;
import arcade.spi.Workbench;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/** The workbench that the host hands a tool. */
record HostWorkbench(
    InstalledGame game,
    Reading settings,
    Chance chance,
    History history,
    Optional<Dialog> dialog,
    Optional<LocalDate> dateToKeep,
    Shell shell,
    Frontend frontend)
    implements Workbench {
  /** What has been remarked comes first, since a reader may close the pipe before the end. */
  @Override
  public void print(Text text) {
    settings.takeRemarks().forEach(frontend::warn);
    frontend.say(text);
  }

  @Override
  public LongConsumer progress(long total) {
    return new ProgressBar(frontend, total);
  }

  @Override
  public String command(List<String> arguments) {
    return shell.command(game, arguments);
  }
}
