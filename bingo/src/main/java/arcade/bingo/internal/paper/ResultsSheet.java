package arcade.bingo.internal.paper;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.night.rules.Evening;
import arcade.bingo.internal.night.view.Lines;
import arcade.bingo.internal.night.view.Results;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Text;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * An evening's results as a table, with a row for each winning card and for each prize without one.
 */
public record ResultsSheet(Results results) {
  private static final List<String> COLUMNS =
      List.of("game", "title", "pattern", "prize", "result", "card", "name", "ball", "calls");

  /**
   * Writes it as the settings of {@code bingo recap} ask, and gives its file; with none, it is
   * shown.
   */
  public Optional<Path> write(Settings settings, Consumer<Text> show) {
    Setting out = settings.get("out");
    Format format = Format.of(settings.get("format"), out);
    Separator separator = Separator.of(settings, format);
    String text =
        switch (format) {
          case TEXT -> results.all() + "\n";
          case CSV -> csv(separator);
          case HTML -> page();
        };
    results.toCome().ifPresent(settings::remark);
    if (!out.isPresent()) {
      show.accept(format == Format.TEXT ? results.all() : Text.of(text));
      return Optional.empty();
    }
    List<String> name =
        new ArrayList<>(List.of("Bingo", message("results.title"), results.title()));
    Destination destination = Destination.unused(out, name, format);
    // Without a byte order mark, Excel takes a file's accents for other letters.
    destination.write(format == Format.CSV ? "\uFEFF" + text : text, settings.get("force").isOn());
    settings.remark(message("results.written", destination.file().toAbsolutePath()));
    return Optional.of(destination.file());
  }

  private String csv(Separator separator) {
    return separator.row(headings()) + rows().stream().map(separator::row).collect(joining());
  }

  private String page() {
    StringBuilder table = new StringBuilder(tableRow("th", headings()));
    rows().forEach(row -> table.append(tableRow("td", row)));
    String note = results.toCome().map(words -> Html.element("p", words) + "\n").orElse("");
    String body = Html.element("h1", results.title()) + "\n<table>\n" + table + "</table>\n" + note;
    return Html.document(results.title(), " class=\"results\"", body);
  }

  private List<List<String>> rows() {
    List<List<String>> rows = new ArrayList<>();
    for (Evening.Prize prize : results.evening().prizes()) {
      if (prize.winners().isEmpty()) {
        rows.add(row(prize, "", ""));
      }
      for (int winner = 0; winner < prize.winners().size(); winner++) {
        String card = prize.card(winner).stream().mapToObj(Integer::toString).collect(joining());
        rows.add(row(prize, card, results.name(prize, winner).orElse("")));
      }
    }
    return rows;
  }

  private List<String> row(Evening.Prize prize, String card, String name) {
    return List.of(
        Integer.toString(prize.game()),
        results.game(prize),
        Lines.patternName(prize.pattern()),
        Strings.nullToEmpty(prize.prize()),
        results.outcome(prize),
        card,
        name,
        Strings.nullToEmpty(prize.ball()),
        prize.isSkipped() ? "" : Integer.toString(prize.call()));
  }

  private static List<String> headings() {
    return Lists.transform(COLUMNS, column -> message("results.column." + column));
  }

  private static String tableRow(String tag, List<String> cells) {
    return cells.stream()
        .map(cell -> Html.element(tag, cell))
        .collect(joining("", "<tr>", "</tr>\n"));
  }
}
