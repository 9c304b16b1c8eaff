package arcade.lingo.internal.play;

import arcade.lingo.internal.rules.Knowledge;
import arcade.spi.Text;

/** The table in plain output, whose lines programs rely on. */
final class PlainPicture {
  private PlainPicture() {}

  static Text of(Table table) {
    if (table.inPlay().isEmpty()) {
      return Text.stack(table.seats().stream().map(PlainPicture::board).toList())
          .above(new Scores(table).text());
    }
    Knowledge known = table.inPlay().get().known();
    return board(table.seat(table.turn())).above(challenge(table, known)).above(known.rows());
  }

  /** The line that starts a turn. */
  static String challenge(Table table, Knowledge known) {
    return table.title(table.turn())
        + ": "
        + known.first().tile()
        + " _".repeat(known.length() - 1);
  }

  private static Text board(Seat seat) {
    return Text.of(seat.name() + "'s Board:").above(seat.board().plain()).above(Text.BLANK);
  }
}
