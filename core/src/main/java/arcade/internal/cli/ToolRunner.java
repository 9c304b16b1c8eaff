package arcade.internal.cli;

import arcade.internal.console.Display;
import arcade.internal.console.Environment;
import arcade.internal.console.ProgressBar;
import arcade.internal.console.Shell;
import arcade.internal.play.Archive;
import arcade.internal.saves.Codes;
import arcade.internal.settings.LayeredSettings;
import arcade.spi.Chance;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/** Runs a game's tool at a workbench. */
final class ToolRunner {
  private final Environment environment;
  private final Display display;
  private final Archive archive;

  @Inject
  ToolRunner(Environment environment, Display display, Archive archive) {
    this.environment = environment;
    this.display = display;
    this.archive = archive;
  }

  void run(Request.RunTool request, LayeredSettings gameSettings) {
    request
        .game()
        .guard(
            () -> {
              Tool tool = request.game().tool(request.name());
              if (request.operand().isPresent() && !tool.readsSavedGame()) {
                throw Arguments.unexpected(request.operand().get());
              }
              tool.run(new HostWorkbench(request, gameSettings.with(request.options())));
            });
  }

  private final class HostWorkbench implements Workbench {
    private final Request.RunTool request;
    private final LayeredSettings settings;
    private final Chance chance;

    HostWorkbench(Request.RunTool request, LayeredSettings settings) {
      this.request = request;
      this.settings = settings;
      chance = Chance.of(settings.seed(environment.now()).orElseGet(Codes::random));
    }

    @Override
    public Settings settings() {
      return settings;
    }

    @Override
    public Chance chance() {
      return chance;
    }

    @Override
    public void print(Text text) {
      display.print(text);
    }

    @Override
    public void remark(String line) {
      display.notice(line);
    }

    @Override
    public LongConsumer progress(long total) {
      return new ProgressBar(display, total);
    }

    @Override
    public State<?> savedGame() {
      return archive.lastState(
          archive.locate(request.operand(), Optional.of(request.game())), request.game());
    }

    @Override
    public String command(List<String> arguments) {
      return Shell.command(request.game().id(), arguments);
    }
  }
}
