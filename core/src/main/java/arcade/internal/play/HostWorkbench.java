package arcade.internal.play;

import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.ProgressBar;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.setup.Shell;
import arcade.kit.lists.Entry;
import arcade.kit.lists.KeptLists;
import arcade.spi.Chance;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;
import arcade.spi.Workbench;
import com.google.common.collect.Lists;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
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
    IntFunction<List<State<?>>> latest,
    KeptLists lists,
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
  public List<State<?>> savedGames(int most) {
    return latest.apply(most);
  }

  @Override
  public String keepList(String name, List<String> lines) {
    return lists.create(name, Lists.transform(lines, Entry::ofLine));
  }

  @Override
  public String command(List<String> arguments) {
    return shell.command(game, arguments);
  }
}
