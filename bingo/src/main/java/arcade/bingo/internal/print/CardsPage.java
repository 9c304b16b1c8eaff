package arcade.bingo.internal.print;

import static arcade.bingo.internal.Catalogue.message;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Item;
import arcade.bingo.internal.rules.Ticket;
import arcade.bingo.internal.view.Lines;
import arcade.spi.Board;
import arcade.spi.Chance;
import arcade.spi.Messages;
import arcade.spi.Setting;
import com.google.common.collect.Lists;
import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Writes cards as one self-contained HTML page to print.
 *
 * @param free the words in a free centre
 */
record CardsPage(CardSet set, Optional<String> title, PageLayout layout, String free) {
  /**
   * The page that the settings ask for.
   *
   * @throws arcade.spi.Fault if its cards couldn't be read
   */
  static CardsPage of(CardSet set, PrintSettings settings) {
    Setting worded = settings.cards().free();
    String free =
        worded.isPresent() && set.balls().items().isEmpty()
            ? worded.text()
            : Lines.cell(set.balls(), Board.FREE);
    List<String> texts = new ArrayList<>(Lists.transform(set.balls().items(), Item::text));
    if (!free.isEmpty() && !free.equals(message("free"))) {
      texts.add(free);
    }
    return new CardsPage(
        set, settings.title(), PageLayout.of(texts, set.balls().shape(), settings), free);
  }

  String write() {
    String origin = Lines.fingerprinted(set);

    return """
        <!DOCTYPE html>
        <html lang="%s">
        <head>
        <meta charset="utf-8">
        <title>%s</title>
        <style>
        %s</style>
        </head>
        <body class="per-page-%s%s" style="--side:%s">
        %s</body>
        </html>
        """
        .formatted(
            Messages.language().equals(Locale.ROOT) ? "en" : Messages.language().toLanguageTag(),
            escaped(title.orElse(message(set.balls().shape(), "page.title"))),
            styles(),
            layout.perPage(),
            set.balls().shape().equals(Ticket.SHAPE) ? " tickets" : "",
            set.balls().shape().rows(),
            pages().stream().map(page -> sheet(page, origin)).collect(joining()) + callSheet());
  }

  /** The indexes of the cards on each page. A page of strips never has tickets of two. */
  private Collection<List<Integer>> pages() {
    List<Integer> indexes = IntStream.range(0, set.cards().size()).boxed().toList();
    if (!isInStrips()) {
      return Lists.partition(indexes, layout.perPage());
    }
    return indexes.stream().collect(groupingBy(this::strip, TreeMap::new, toList())).values();
  }

  private boolean isInStrips() {
    return set.stock() instanceof Deck
        && set.balls().shape().equals(Ticket.SHAPE)
        && layout.perPage() == Ticket.IN_A_STRIP;
  }

  private int strip(int index) {
    return Ticket.strip(set.cards().get(index).number());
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

  private String sheet(List<Integer> indexes, String origin) {
    return """
        <section class="page">
        <div class="cards">
        %s</div>
        </section>
        """
        .formatted(indexes.stream().map(index -> card(index, origin)).collect(joining()));
  }

  private String card(int index, String origin) {
    Card card = set.cards().get(index);
    String holder = set.isNamed(index) ? Lines.holder(set, index) + ", " : "";
    String strip = isInStrips() ? ", " + message("page.strip", strip(index)) : "";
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
            escaped(holder + origin + strip),
            escaped(message(set.balls().shape(), "holder.card", Integer.toString(card.number()))));
  }

  private String rows(Card card) {
    StringBuilder rows = new StringBuilder();
    if (!set.balls().letters().isEmpty()) {
      rows.append("<tr>").append(Balls.LETTERS.replaceAll("\\w", "<th>$0</th>")).append("</tr>\n");
    }
    for (List<Integer> row :
        Lists.partition(card.board().cells(), card.board().shape().columns())) {
      rows.append("<tr>").append(row.stream().map(this::cell).collect(joining())).append("</tr>\n");
    }
    return rows.toString();
  }

  private String cell(int ball) {
    if (ball == Board.BLANK) {
      return "<td class=\"blank\"></td>";
    }
    String text = ball == Board.FREE ? free : set.balls().printed(ball);
    String start = ball == Board.FREE ? "<td class=\"free\"" : "<td";
    boolean isFitted =
        ball == Board.FREE ? !free.equals(message("free")) : set.balls() instanceof Balls.Items;
    if (!isFitted) {
      return start + ">" + escaped(text) + "</td>";
    }
    Lettering.Fitted fitted = layout.setting(text);
    double size = Math.floor(fitted.size() * 10) / 10;
    return start
        + " dir=\"auto\" style=\"font-size:"
        + size
        + "mm\">"
        + escaped(fitted.text())
        + "</td>";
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
