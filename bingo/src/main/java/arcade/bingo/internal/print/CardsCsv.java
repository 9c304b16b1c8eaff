package arcade.bingo.internal.print;

import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.cards.CardCsv;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Face;
import arcade.spi.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Writes cards one to a row, for a spreadsheet or {@code --card-file}. Any names and title have a
 * column each, after the cells.
 */
final class CardsCsv {
  private CardsCsv() {}

  static String write(List<PrintRun.Part> parts, boolean hasNames) {
    StringBuilder csv = new StringBuilder(CardCsv.header(parts.get(0).set().balls().shape()));
    csv.append(hasNames ? ",name" : "")
        .append(parts.get(0).title().isPresent() ? ",title" : "")
        .append('\n');
    parts.forEach(part -> csv.append(rows(part.set(), hasNames, part.title())));
    return csv.toString();
  }

  /** One row of a spreadsheet, with its line end, in which every cell stays text. */
  static String row(List<String> cells) {
    return cells.stream().map(CardsCsv::asText).collect(joining(",", "", "\n"));
  }

  private static String rows(CardSet set, boolean hasNames, Optional<String> title) {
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
      csv.append(row(cells));
    }
    return csv.toString();
  }

  /** An apostrophe keeps a spreadsheet from taking a cell for a formula. */
  private static String asText(String cell) {
    boolean isFormula =
        !cell.isEmpty() && "-=+@".indexOf(cell.charAt(0)) >= 0 && !cell.matches("-\\d+");
    return StringEscapeUtils.escapeCsv(isFormula ? "'" + cell : cell);
  }
}
