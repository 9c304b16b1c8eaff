package arcade.internal.play;

import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.ProgressBar;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.setup.Shell;
import arcade.spi.Chance;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;
import arcade.spi.Workbench;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/**
 * The workbench that the host hands a tool.
 *
 * @param printed all that the tool has printed so far
 * @param remarked all that it has remarked
 */
record HostWorkbench(
    InstalledGame game,
    Shell shell,
    Settings settings,
    Chance chance,
    Frontend frontend,
    Supplier<State<?>> saved,
    Optional<LocalDate> dateToKeep,
    boolean isAtMenu,
    List<Text> printed,
    List<String> remarked)
    implements Workbench {
  @Override
  public void print(Text text) {
    printed.add(text);
    frontend.say(text);
  }

  @Override
  public void remark(String line) {
    remarked.add(line);
    frontend.warn(line);
  }

  @Override
  public LongConsumer progress(long total) {
    return new ProgressBar(frontend, total);
  }

  @Override
  public State<?> savedGame() {
    return saved.get();
  }

  @Override
  public String command(List<String> arguments) {
    return shell.command(game, arguments);
  }
}
