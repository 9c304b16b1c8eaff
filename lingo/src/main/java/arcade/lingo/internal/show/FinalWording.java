package arcade.lingo.internal.show;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.rules.Move;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.rules.Round;
import arcade.lingo.internal.show.rules.Final;
import arcade.lingo.internal.view.Lines;
import arcade.lingo.internal.view.LingoView;
import arcade.lingo.internal.view.Result;
import arcade.lingo.internal.view.SeatPanel;
import arcade.lingo.internal.view.Wording;
import arcade.spi.Text;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The words and pictures of the final.
 *
 * @param game the end of the game that led to it, if there was one
 */
public record FinalWording(Optional<LingoView> game) implements Wording {
  @Override
  public String title(Position position, int word) {
    return message("word.final", word + 1);
  }

  @Override
  public List<String> heading(Position position) {
    return List.of(position.isOver() ? message("final.title") : challenge(position));
  }

  @Override
  public Text boards(Position position) {
    return Lines.board(message("board.final"), position.seat());
  }

  @Override
  public SeatPanel panel(Position position, int seat) {
    long solved =
        Stream.concat(position.past().stream(), Stream.of(position.round()))
            .filter(word -> word.known().isSolved())
            .count();
    return ShowWording.panel(position, seat, (int) solved, true, position.seat().lingos() == 0);
  }

  @Override
  public String outcome(Position position, int word) {
    boolean isSkipped = position.finished().get(word).lastRow().move() == Move.Slip.PASS;
    return isSkipped ? message("review.skipped") : Wording.super.outcome(position, word);
  }

  @Override
  public Text spokenBalls(Position position, Round word) {
    return Text.stack(
        Lists.transform(
            word.balls(), ball -> Text.of(message("draws", Lines.name(position, 0), ball))));
  }

  /** Only a clock lets a later word be played, and then the host tells it. */
  @Override
  public Text spokenNext(Position position, boolean isNewWord, Text turn) {
    return position.word() >= Final.UNTIMED_WORDS ? Text.EMPTY : turn;
  }

  @Override
  public Result result(Position end) {
    return new FinalResult(end, game.map(LingoView::result));
  }
}
