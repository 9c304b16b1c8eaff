package arcade.lingo.internal.solver.bench;

import static arcade.lingo.internal.Catalogue.message;

import arcade.kit.BarChart;
import arcade.lingo.internal.Catalogue;
import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.classic.Level;
import arcade.lingo.internal.solver.Computer;
import arcade.lingo.internal.view.Result;
import arcade.lingo.internal.words.lists.Vocabulary;
import arcade.lingo.internal.words.lists.WordSettings;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@code arcade lingo bench}: has a computer player guess every secret once. */
public final class BenchTool implements Tool {
  @Override
  public void run(Workbench workbench) {
    Settings settings = workbench.settings();
    List<Level> levels = levels(settings.get("players"));
    WordSettings words = WordSettings.read(settings);
    if (words.secrets().isEmpty()) {
      throw words.tooFew(words.list(), message("fault.no-words", words.list().path()));
    }
    List<Vocabulary> vocabularies =
        words.lengths().all().stream().map(words.lexicon()::withEveryGuess).toList();
    for (Level level : levels) {
      Trial trial =
          new Trial(vocabularies, level, settings.get("hard-mode").isOn(), workbench.chance());
      workbench.print(report(level, trial.playAll(workbench.progress(words.secrets().size()))));
    }
  }

  /** The computers among the players; if the config seats only people, the expert. */
  private static List<Level> levels(Setting players) {
    List<Level> levels =
        players.list().stream()
            .flatMap(name -> Computer.named(name, players).stream())
            .distinct()
            .toList();
    return levels.isEmpty() ? List.of(Level.EXPERT) : levels;
  }

  private static Text report(Level level, List<Knowledge> results) {
    long guesses = results.stream().mapToLong(result -> result.clues().size()).sum();
    long solved = results.stream().filter(Knowledge::isSolved).count();
    Map<String, Long> bars = new LinkedHashMap<>();
    Result.histogram(results)
        .forEach(
            (bar, count) -> bars.put(Catalogue.MESSAGES.find("stats." + bar).orElse(bar), count));
    return Text.of(Style.HEADING, message("bench.title", Computer.seatName(level), results.size()))
        .above(BarChart.of(bars))
        .above(
            message(
                "bench.figures",
                guesses,
                results.size() - solved,
                (double) guesses / results.size(),
                100.0 * solved / results.size()));
  }
}
