package arcade.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.GameTool;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.Preset;
import arcade.internal.settings.Section;
import arcade.spi.Text;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The text of {@code --help}, made from the declarations. */
final class Help {
  private static final int WIDTH = 79;
  private static final int INDENT = 26;

  private final List<Text> lines = new ArrayList<>();

  private Help() {}

  static Text of(Request request, Catalog catalog, boolean alone) {
    Help help = new Help();
    if (request instanceof Request.Play play) {
      help.game(play.game(), alone);
    } else if (request instanceof Request.RunTool run) {
      GameTool tool = run.tool();
      String operand =
          tool.isReview()
              ? " [ID]"
              : tool.operand()
                  .map(setting -> " " + setting.name().toUpperCase(Locale.ROOT))
                  .orElse("");
      help.usage(tool.game().id() + " " + tool.name() + operand, tool.section().summary());
      help.flags("Flags", tool.section().flags());
      help.gameFlags(tool.game());
    } else if (request instanceof Request.RunCommand run) {
      help.usage(run.command().usage(), run.command().summary());
      help.flags("Flags", run.command().flags());
    } else {
      help.arcade(catalog);
    }
    help.flags("Flags for every command", HostFlags.everywhere(catalog.hostSection()));
    help.row("-Dkey=value", "Set a config key.");
    return Text.stack(help.lines);
  }

  static String version() {
    try {
      return "arcade "
          + Resources.toString(Resources.getResource(Help.class, "version.txt"), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void arcade(Catalog catalog) {
    usage(
        "[GAME] [COMMAND]",
        catalog.hostSection().summary() + " With no game or command, it shows the menu.");
    heading("Games (each has its own --help)");
    catalog.games().forEach(game -> row(game.id(), game.section().summary()));
    commands(Map.of());
  }

  private void game(InstalledGame game, boolean alone) {
    usage(game.id() + " [COMMAND]", game.section().summary());
    if (alone) {
      lines.add(
          Text.of(
              "With this jar alone, \"java -jar "
                  + game.id()
                  + ".jar\" stands for \"arcade "
                  + game.id()
                  + "\"."));
    }
    heading("To play");
    row("arcade " + game.id(), "The usual game. In it, :help gives the rules.");
    for (Preset preset : Preset.declaredBy(game.section())) {
      row("  --preset " + preset.name(), game.title(preset));
    }
    row("arcade resume", "Go on where you left off.");
    gameFlags(game);
    commands(game.section().commands());
  }

  private void commands(Map<String, Section> tools) {
    heading("Commands");
    tools.forEach((name, tool) -> row(name, tool.summary()));
    for (HostCommand command : HostCommand.values()) {
      row(command.usage(), command.summary());
    }
  }

  private void gameFlags(InstalledGame game) {
    List<Declaration> own = new ArrayList<>(game.section().declarations());
    own.removeIf(Declaration::isInherited);
    own.add(HostFlags.PRESET);
    flags("Flags for " + game.title(), own);
  }

  private void usage(String words, String summary) {
    lines.add(Text.of("Usage: arcade " + words + " [FLAGS]").above(Text.wrapped(summary, WIDTH)));
  }

  private void flags(String heading, List<Declaration> declarations) {
    if (!declarations.isEmpty()) {
      heading(heading);
    }
    for (Declaration flag : declarations) {
      String standard = flag.standardText();
      if (flag.isSwitch()) {
        boolean on = Boolean.parseBoolean(standard);
        row(
            "--" + flag.name() + (on ? ", --no-" + flag.name() : ""),
            flag.help() + (on ? " Default: on" : ""));
      } else if (!flag.isSection()) {
        row(
            "--" + flag.name() + " " + flag.placeholder(),
            flag.help() + (standard.isEmpty() ? "" : " Default: " + standard));
      }
    }
  }

  private void heading(String heading) {
    lines.add(Text.BLANK.above(heading + ":"));
  }

  private void row(String term, String meaning) {
    Text left = Text.of("  " + term);
    Text right = Text.wrapped(meaning, WIDTH - INDENT);
    lines.add(
        left.width() < INDENT - 1
            ? Text.columns(INDENT, List.of(left, right))
            : left.above(Text.columns(INDENT, List.of(Text.EMPTY, right))));
  }
}
