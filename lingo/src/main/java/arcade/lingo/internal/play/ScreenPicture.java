package arcade.lingo.internal.play;

import arcade.lingo.internal.rules.Knowledge;
import arcade.lingo.internal.view.Ball;
import arcade.lingo.internal.view.PlayScreen;
import arcade.lingo.internal.view.Scenes;
import arcade.lingo.internal.view.SeatPanel;
import arcade.lingo.internal.view.WordGrid;
import arcade.lingo.internal.words.Count;
import arcade.lingo.internal.words.Word;
import arcade.spi.Canvas;
import arcade.spi.Scene;
import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;

/** The table on a terminal, and the moments that a guess brings. */
final class ScreenPicture {
  private ScreenPicture() {}

  static Text of(Table table, Canvas canvas) {
    return table.inPlay().isEmpty()
        ? PlayScreen.ending(new Scores(table).headline(), panels(table), canvas)
        : studio(table).draw(canvas);
  }

  /**
   * The guess turns over and, if the word is over, the numbers that it earned are drawn.
   *
   * @param guessed the table with the guess made, and nothing else changed
   */
  static List<Scene> reveal(Table guessed, Word secret, List<Integer> drawn) {
    Knowledge known = guessed.inPlay().orElseThrow().known();
    List<Scene> scenes = new ArrayList<>(Scenes.turning(studio(guessed)));
    if (known.isOver()) {
      scenes.add(Scenes.outcome(secret, known.isSolved()));
    }
    Table before = guessed;
    for (int number : drawn) {
      Seat seat = before.seat(before.turn());
      Table after = before.with(seat.marking(List.of(number)));
      List<Integer> hopper = seat.board().numbers(~seat.board().marks());
      scenes.addAll(
          Scenes.ball(
              studio(before),
              studio(after),
              Lists.transform(hopper, Ball::numbered),
              Ball.numbered(number)));
      if (after.seat(after.turn()).lingos() > seat.lingos()) {
        scenes.addAll(Scenes.lingo(seat.name()));
      }
      before = after;
    }
    return scenes;
  }

  private static PlayScreen studio(Table table) {
    Knowledge known = table.inPlay().orElseThrow().known();
    return new PlayScreen(
        PlainPicture.challenge(table, known),
        panels(table),
        WordGrid.open(known, table.spelling()),
        table.alphabet());
  }

  private static List<SeatPanel> panels(Table table) {
    List<SeatPanel> panels = new ArrayList<>();
    for (Seat seat : table.seats()) {
      panels.add(
          new SeatPanel(
              seat.name(),
              "",
              table.inPlay().isPresent() && panels.size() == table.seatIndex(table.turn()),
              seat.board(),
              seat.newest(),
              Count.of(seat.lingos(), "Lingo") + ", " + Count.of(seat.solved(), "word"),
              room -> lastWord(seat)));
    }
    return panels;
  }

  private static Text lastWord(Seat seat) {
    if (seat.played().isEmpty()) {
      return Text.EMPTY;
    }
    PlayedWord last = seat.played().get(seat.played().size() - 1);
    return Text.of(Style.MUTED, "Last: " + last.secret().shown()).above(last.known().rows());
  }
}
