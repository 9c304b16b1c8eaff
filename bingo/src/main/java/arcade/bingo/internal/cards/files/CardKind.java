package arcade.bingo.internal.cards.files;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Card;
import arcade.kit.Row;
import arcade.spi.Fault;
import arcade.spi.Shape;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.List;

/** One kind of card, as a file writes it. */
sealed interface CardKind permits SquareKind, TicketKind, ItemKind {
  Shape shape();

  /**
   * A row of the file with its cells apart. A line that the file's separator left whole may have
   * spaces, or another.
   */
  default Row split(Row row) {
    List<String> cells = row.cells();
    if (row.filled().size() == 1) {
      cells =
          Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf(",;|\"")))
              .omitEmptyStrings()
              .splitToList(row.filled().get(0).replaceAll("(?i)free\\s+(space|square)", "FREE"));
    }
    return new Row(
        row.line(), cells.stream().map(CharMatcher.anyOf("'[] ")::trimFrom).toList(), false);
  }

  /**
   * The cells that a row holds: those of one row of a card, or of whole cards. A title or a header
   * has none.
   *
   * @throws Fault if it has neither
   */
  List<String> cells(Row row, CardHeader header, RowFacts facts);

  /**
   * The ball in a cell, at a place on its card.
   *
   * @throws Fault if it is none
   */
  int ball(String cell, int place, int line);

  /** The balls that some cards are played with. */
  Balls balls(List<Card> cards);

  /** Takes what a row says besides its cells. */
  interface RowFacts {
    /** The cell that has the number of its card; an empty one says nothing. */
    void number(String cell);

    /** The same for the name of its owner. */
    void owner(String cell);

    /** How it was read, where there was another way. */
    void remark(String line);
  }
}
