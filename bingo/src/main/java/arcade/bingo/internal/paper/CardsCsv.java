package arcade.bingo.internal.paper;

import arcade.bingo.internal.cards.Card;
import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.Face;
import arcade.bingo.internal.cards.files.CardCsv;
import arcade.spi.Board;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Writes cards one to a row, for a spreadsheet or {@code --card-file}. Any names and title have a
 * column each, after the cells.
 */
record CardsCsv(Separator separator, boolean hasNames) {
  String write(List<PrintRun.Part> parts) {
    CardSet first = parts.get(0).set();
    List<String> headings =
        new ArrayList<>(Splitter.on(',').splitToList(CardCsv.header(first.balls().shape())));
    if (hasNames) {
      headings.add("name");
    }
    if (parts.get(0).title().isPresent()) {
      headings.add("title");
    }
    if (CardCsv.passForNumbers(first)) {
      headings.add(CardCsv.ITEMS_HEADING);
    }
    StringBuilder csv = new StringBuilder(separator.row(headings));
    parts.forEach(part -> csv.append(rows(part.set(), part.title())));
    return csv.toString();
  }

  private String rows(CardSet set, Optional<String> title) {
    String centre = set.balls().apartFromItems(Face.USUAL.free());
    StringBuilder csv = new StringBuilder();
    for (Card card : set.cards()) {
      List<String> cells = new ArrayList<>(List.of(Integer.toString(card.number())));
      for (int ball : card.board().cells()) {
        cells.add(ball == Board.FREE ? centre : set.balls().printed(ball));
      }
      if (hasNames) {
        cells.add(set.owners().getOrDefault(card.number(), ""));
      }
      title.ifPresent(cells::add);
      csv.append(separator.row(cells));
    }
    return csv.toString();
  }
}
