package arcade.bingo.internal.play;

import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.Stage;
import arcade.spi.Board;
import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;

/** Shows every ball, with the called ones marked, for a hall of cards or none. */
final class Flashboard {
  private static final int FACTS_COLUMN = 42;
  private static final int WIDEST_FACT = 37;

  private Flashboard() {}

  static Text plain(Hall hall) {
    return balls(hall).above(lines(hall)).above(Text.BLANK);
  }

  static Text screen(Hall hall) {
    int count = hall.calls().count();
    Text newest = LargeType.of(count == 0 ? "" : hall.label(count));
    Text facts =
        Text.of(
            lines(hall)
                .lines()
                .map(line -> Ascii.truncate(line, WIDEST_FACT, "..."))
                .collect(joining("\n")));
    return Text.columns(FACTS_COLUMN, List.of(newest, Text.BLANK.above(facts)))
        .above(Text.BLANK)
        .above(Text.columns(balls(hall).width() + 4, List.of(balls(hall), drawing(hall.stage()))));
  }

  /** The state of the calls and the pattern in play, with its drawing if it has one. */
  static Text facts(Hall hall) {
    return Text.columns(FACTS_COLUMN, List.of(Text.of(lines(hall)), drawing(hall.stage())));
  }

  private static String lines(Hall hall) {
    CardSet set = hall.set();
    String cards =
        set.cards().isEmpty() ? "" : "\n" + set.origin() + "\nCards in play: " + set.cards().size();
    return hall.countLine()
        + "\n"
        + hall.lastFiveLine()
        + "\n"
        + hall.patternLine()
        + (hall.showsCards() && set.kind() == CardSet.Kind.CLASSIC ? "" : cards);
  }

  private static Text drawing(Stage stage) {
    return Text.stack(
        stage.rows().stream()
            .map(row -> Text.of(Style.MUTED, row.replaceAll(".(?!$)", "$0 ")))
            .toList());
  }

  private static Text balls(Hall hall) {
    Balls balls = hall.set().balls();
    List<Text> rows = new ArrayList<>();
    for (int fifth = 0; fifth < Board.SIDE; fifth++) {
      Text row =
          Text.of(
              Style.HEADING, balls.areLettered() ? " " + Balls.LETTERS.charAt(fifth) + " " : "");
      for (int ball : balls.fifth(fifth)) {
        String number = Strings.padStart(Integer.toString(ball), 2, ' ');
        if (hall.calls().isNewest(ball)) {
          row = row.plus(Style.NEWEST, ">" + number + "<");
        } else if (hall.calls().has(ball)) {
          row = row.plus(Style.COMPLETE, "[" + number + "]");
        } else {
          row = row.plus(Style.MUTED, " " + number + " ");
        }
      }
      rows.add(row);
    }
    return Text.stack(rows);
  }
}
