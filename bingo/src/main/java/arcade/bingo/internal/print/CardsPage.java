package arcade.bingo.internal.print;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Item;
import arcade.bingo.internal.view.Lines;
import arcade.spi.Board;
import arcade.spi.Chance;
import arcade.spi.Text;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Writes cards as one self-contained HTML page to print.
 *
 * @param command what plays these cards, printed on each sheet
 */
record CardsPage(CardSet set, Optional<String> title, int perPage, String command) {
  /** The width of a bold letter, as a share of the type size. */
  private static final double LETTER = 0.62;

  /** A word of more letters than this is broken, and not set smaller still. */
  private static final int LONGEST_WHOLE_WORD = 14;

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
            Lists.partition(indexes, perPage).stream().map(this::sheet).collect(joining())
                + callSheet());
  }

  /** Every item in a shuffled order, to read down and tick off. */
  private String callSheet() {
    if (set.balls().items().isEmpty()) {
      return "";
    }
    List<Item> items = new ArrayList<>(set.balls().items());
    Collections.shuffle(items, Chance.of(set.name()).stream("call sheet"));
    return """
        <section class="calls">
        <h2>Call sheet: %s</h2>
        <p>Start anywhere, read on, and tick each call. Keep this sheet from the players.</p>
        <ol>
        %s</ol>
        </section>
        """
        .formatted(
            escaped(Lines.origin(set)), items.stream().map(CardsPage::call).collect(joining()));
  }

  private static String call(Item item) {
    String clue = item.hasClue() ? "<bdi>" + escaped(item.clue()) + "</bdi> → " : "";
    return "<li>☐ " + clue + "<b><bdi>" + escaped(item.text()) + "</bdi></b></li>\n";
  }

  /** The type size, in millimetres, at which a text fits a cell with its words whole. */
  private double fitting(String text) {
    double width = perPage <= 2 ? 35 : 16.5;
    double height = perPage == 1 ? 40 : perPage == 6 ? 12 : 19;
    double longestWord =
        Splitter.on(' ').splitToStream(text).mapToDouble(CardsPage::ems).max().orElseThrow();
    double byWidth = width / Math.min(longestWord, LONGEST_WHOLE_WORD * LETTER);
    double byArea = Math.sqrt(width * height / (2 * ems(text)));
    return Math.min(height * 0.4, Math.min(byWidth, byArea));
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
    String holder = set.isNamed(index) ? Lines.holder(set, index) + ", " : "";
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
            escaped(holder + Lines.origin(set)),
            card.number());
  }

  private String rows(Card card) {
    StringBuilder rows = new StringBuilder();
    if (!set.balls().letters().isEmpty()) {
      rows.append("<tr>").append(Balls.LETTERS.replaceAll("\\w", "<th>$0</th>")).append("</tr>\n");
    }
    for (int row = 0; row < Board.SIDE; row++) {
      rows.append("<tr>");
      for (int cell = row * Board.SIDE; cell < (row + 1) * Board.SIDE; cell++) {
        String text = set.balls().printed(card.board().number(cell));
        if (card.board().number(cell) == Board.FREE) {
          rows.append("<td class=\"free\">");
        } else if (set.balls() instanceof Balls.Items) {
          rows.append(
              String.format(
                  Locale.ROOT, "<td dir=\"auto\" style=\"font-size:%.1fmm\">", fitting(text)));
        } else {
          rows.append("<td>");
        }
        rows.append(escaped(text)).append("</td>");
      }
      rows.append("</tr>\n");
    }
    return rows.toString();
  }

  /** About how wide a text is, in type sizes. Capitals are wide, and so are m and w. */
  private static double ems(String text) {
    return LETTER * Text.of(text).width()
        + 0.16 * text.codePoints().filter(Character::isUpperCase).count()
        + 0.28 * CharMatcher.anyOf("mwMWжмшщю@%").countIn(text);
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
