package arcade.bingo.internal.print;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Item;
import arcade.bingo.internal.rules.Ticket;
import arcade.bingo.internal.view.Lines;
import arcade.spi.Board;
import arcade.spi.Setting;
import arcade.spi.Shape;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes cards as one page to print, after any programme and before any call sheet. */
record CardsPage(PrintRun run, CardHtml html) {
  /**
   * The page of a printing.
   *
   * @throws arcade.spi.Fault if its cards couldn't be read
   */
  static CardsPage of(PrintRun run) {
    Balls balls = run.set().balls();
    Setting worded = run.settings().cards().free();
    String free =
        worded.isPresent() && balls.items().isEmpty()
            ? worded.text()
            : Lines.cell(balls, Board.FREE);
    List<String> texts = new ArrayList<>(Lists.transform(balls.items(), Item::text));
    if (!free.isEmpty() && !free.equals(message("free"))) {
      texts.add(free);
    }
    return new CardsPage(run, new CardHtml(balls, PageLayout.of(texts, run), free));
  }

  String write() {
    StringBuilder body = new StringBuilder();
    run.evening().ifPresent(evening -> body.append(new ProgrammePage(evening).write()));
    List<PrintRun.Part> parts = run.parts();
    for (List<String> page :
        run.gamesInABook().isEmpty() ? loosePages(parts.get(0)) : bookPages(parts)) {
      body.append("<section class=\"page\">\n<div class=\"cards\">\n");
      page.forEach(body::append);
      body.append("</div>\n</section>\n");
    }
    parts.forEach(part -> body.append(new CallSheet(part.set()).write()));
    String attributes =
        " class=\"per-page-%s%s\" style=\"--side:%s\""
            .formatted(perPage(), areTickets() ? " tickets" : "", shape().rows());
    return Html.document(
        run.title().orElse(message(shape(), "page.title")), attributes, body.toString());
  }

  /** The cards on each page. A page of strips never has tickets of two. */
  private Collection<List<String>> loosePages(PrintRun.Part part) {
    CardSet set = part.set();
    boolean isInStrips =
        set.stock() instanceof Deck && areTickets() && perPage() == Ticket.IN_A_STRIP;
    String deck = Lines.fingerprinted(set);
    Map<Integer, List<String>> pages = new TreeMap<>();
    for (int index = 0; index < set.cards().size(); index++) {
      int number = set.cards().get(index).number();
      int page = isInStrips ? Ticket.strip(number) : index / perPage();
      String origin = isInStrips ? deck + ", " + message("page.strip", page) : deck;
      pages
          .computeIfAbsent(page, any -> new ArrayList<>())
          .add(card(part, index, origin, "holder.card"));
    }
    return pages.values();
  }

  /** The same for books, each of which starts a page. */
  private List<List<String>> bookPages(List<PrintRun.Part> games) {
    List<String> decks = games.stream().map(game -> Lines.fingerprinted(game.set())).toList();
    List<List<String>> pages = new ArrayList<>();
    for (int book = 0; book < run.set().cards().size(); book++) {
      List<String> cards = new ArrayList<>();
      for (int game = 0; game < games.size(); game++) {
        cards.add(card(games.get(game), book, decks.get(game), "page.book"));
      }
      pages.addAll(Lists.partition(cards, perPage()));
    }
    return pages;
  }

  private String card(PrintRun.Part part, int index, String origin, String labelKey) {
    Card card = part.set().cards().get(index);
    String holder = part.set().isNamed(index) ? Lines.holder(part.set(), index) + ", " : "";
    return html.write(
        card, part.title(), holder + origin, message(shape(), labelKey, card.number()));
  }

  private int perPage() {
    return html.layout().perPage();
  }

  private Shape shape() {
    return run.set().balls().shape();
  }

  private boolean areTickets() {
    return shape().equals(Ticket.SHAPE);
  }
}
