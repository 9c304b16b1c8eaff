package arcade.bingo.internal.print;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Card;
import arcade.bingo.internal.cards.CardSet;
import arcade.spi.Board;
import com.google.common.collect.Lists;
import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Writes cards as one self-contained HTML page to print.
 *
 * @param command what plays these cards, printed on each sheet
 */
record CardsPage(CardSet set, Optional<String> title, int perPage, String command) {
  String write() {
    List<Integer> indexes = IntStream.range(0, set.cards().size()).boxed().toList();
    return """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <title>%s</title>
        <style>
        %s</style>
        </head>
        <body class="per-page-%s">
        %s</body>
        </html>
        """
        .formatted(
            escaped(title.orElse("Bingo cards")),
            styles(),
            perPage,
            Lists.partition(indexes, perPage).stream().map(this::sheet).collect(joining()));
  }

  private String sheet(List<Integer> indexes) {
    return """
        <section class="page">
        <div class="cards">
        %s</div>
        <footer>To play these cards: <code>%s</code></footer>
        </section>
        """
        .formatted(indexes.stream().map(this::card).collect(joining()), escaped(command));
  }

  private String card(int index) {
    Card card = set.cards().get(index);
    String holder = set.isNamed(index) ? set.holder(index) + ", " : "";
    return """
        <article class="card">%s
        <table>
        %s</table>
        <p class="label"><span class="deck">%s</span> <b>Card %s</b></p>
        </article>
        """
        .formatted(
            title.map(text -> "<h2>" + escaped(text) + "</h2>").orElse(""),
            rows(card),
            escaped(holder + set.origin()),
            card.number());
  }

  private String rows(Card card) {
    StringBuilder rows = new StringBuilder();
    if (set.balls().areLettered()) {
      rows.append("<tr>").append(Balls.LETTERS.replaceAll("\\w", "<th>$0</th>")).append("</tr>\n");
    }
    for (int row = 0; row < Board.SIDE; row++) {
      rows.append("<tr>");
      for (int cell = row * Board.SIDE; cell < (row + 1) * Board.SIDE; cell++) {
        rows.append(card.board().number(cell) == Board.FREE ? "<td class=\"free\">" : "<td>");
        rows.append(card.printed(cell)).append("</td>");
      }
      rows.append("</tr>\n");
    }
    return rows.toString();
  }

  private static String escaped(String text) {
    return HtmlEscapers.htmlEscaper().escape(text);
  }

  private static String styles() {
    try {
      return Resources.toString(Resources.getResource(CardsPage.class, "cards.css"), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
