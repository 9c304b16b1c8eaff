package arcade.bingo.internal.print;

import static arcade.bingo.internal.Catalogue.message;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Face;
import arcade.bingo.internal.rules.Item;
import arcade.bingo.internal.view.Lines;
import arcade.spi.Board;
import arcade.spi.Chance;
import arcade.spi.Messages;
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
 * @param free the words in a free centre
 */
record CardsPage(CardSet set, Optional<String> title, int perPage, String free) {
  /** The width of a bold letter, as a share of the type size. */
  private static final double LETTER = 0.62;

  /** A word of more letters than this is broken, and not set smaller still. */
  private static final int LONGEST_WHOLE_WORD = 14;

  String write() {
    List<Integer> indexes = IntStream.range(0, set.cards().size()).boxed().toList();
    return """
        <!DOCTYPE html>
        <html lang="%s">
        <head>
        <meta charset="utf-8">
        <title>%s</title>
        <style>
        %s</style>
        </head>
        <body class="per-page-%s" style="--side:%s">
        %s</body>
        </html>
        """
        .formatted(
            Messages.language().equals(Locale.ROOT) ? "en" : Messages.language().toLanguageTag(),
            escaped(title.orElse(message("page.title"))),
            styles(),
            perPage,
            set.balls().side(),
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
        <h2>%s</h2>
        <p>%s</p>
        <ol>
        %s</ol>
        </section>
        """
        .formatted(
            escaped(message("page.calls", Lines.fingerprinted(set))),
            escaped(message("page.calls.about")),
            items.stream().map(CardsPage::call).collect(joining()));
  }

  private static String call(Item item) {
    String clue = item.hasClue() ? "<bdi>" + escaped(item.clue()) + "</bdi> → " : "";
    return "<li>☐ " + clue + "<b><bdi>" + escaped(item.text()) + "</bdi></b></li>\n";
  }

  /** The type size, in millimetres, at which a text fits a cell with its words whole. */
  private double fitting(String text) {
    double width = (perPage <= 2 ? 188.0 : 90.0) / set.balls().side() - 1.5;
    double height = (perPage == 1 ? 225.0 : perPage == 6 ? 66.0 : 106.0) / set.balls().side() - 1;
    double longestWord =
        Splitter.on(' ').splitToStream(text).mapToDouble(CardsPage::ems).max().orElseThrow();
    double byWidth = width / Math.min(longestWord, LONGEST_WHOLE_WORD * LETTER);
    double size = Math.min(height * 0.7, byWidth);
    while (size > 1 && lines(text, width / size) * size * 1.1 > height) {
      size -= 0.1;
    }
    return size;
  }

  /** The lines that a text takes where each holds so many type sizes. */
  private static int lines(String text, double room) {
    int lines = 0;
    double used = room;
    for (String word : Splitter.on(' ').split(text)) {
      boolean fits = used + ems(" " + word) <= room;
      lines += fits ? 0 : (int) Math.ceil(ems(word) / room - 0.001);
      used = fits ? used + ems(" " + word) : Math.min(room, ems(word));
    }
    return lines;
  }

  private String sheet(List<Integer> indexes) {
    return """
        <section class="page">
        <div class="cards">
        %s</div>
        </section>
        """
        .formatted(indexes.stream().map(this::card).collect(joining()));
  }

  private String card(int index) {
    Card card = set.cards().get(index);
    String holder = set.isNamed(index) ? Lines.holder(set, index) + ", " : "";
    return """
        <article class="card">%s
        <table>
        %s</table>
        <p class="label"><span class="deck">%s</span> <b>%s</b></p>
        </article>
        """
        .formatted(
            title.map(text -> "<h2>" + escaped(text) + "</h2>").orElse(""),
            rows(card),
            escaped(holder + Lines.fingerprinted(set)),
            escaped(message("holder.card", Integer.toString(card.number()))));
  }

  private String rows(Card card) {
    StringBuilder rows = new StringBuilder();
    if (!set.balls().letters().isEmpty()) {
      rows.append("<tr>").append(Balls.LETTERS.replaceAll("\\w", "<th>$0</th>")).append("</tr>\n");
    }
    int side = card.board().side();
    for (int row = 0; row < side; row++) {
      rows.append("<tr>");
      for (int cell = row * side; cell < (row + 1) * side; cell++) {
        String text =
            card.board().number(cell) == Board.FREE
                ? free
                : set.balls().printed(card.board().number(cell));
        if (text.equals(Face.USUAL.free())) {
          rows.append("<td class=\"free\">");
        } else if (set.balls() instanceof Balls.Items || card.board().number(cell) == Board.FREE) {
          rows.append(
              String.format(
                  Locale.ROOT, "<td dir=\"auto\" style=\"font-size:%.1fmm\">", fitting(text)));
        } else {
          rows.append("<td>");
        }
        rows.append(escaped(text.equals(Face.USUAL.free()) ? message("free") : text))
            .append("</td>");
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
