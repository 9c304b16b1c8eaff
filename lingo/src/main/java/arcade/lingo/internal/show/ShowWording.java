package arcade.lingo.internal.show;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.rules.Hopper;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.rules.Round;
import arcade.lingo.internal.rules.Seat;
import arcade.lingo.internal.show.rules.Show;
import arcade.lingo.internal.view.Lines;
import arcade.lingo.internal.view.Result;
import arcade.lingo.internal.view.SeatPanel;
import arcade.lingo.internal.view.Wording;
import arcade.spi.Messages;
import arcade.spi.Text;
import com.google.common.base.Joiner;
import java.util.List;

/** The words and pictures of the show. */
public record ShowWording() implements Wording {
  @Override
  public String title(Position position, int word) {
    if (word < position.words()) {
      return message("word.show", word + 1, position.words());
    }
    return message("word.play-off", word + 1 - position.words());
  }

  @Override
  public String turn(Position position) {
    return Lines.withMover(title(position, position.word()), position);
  }

  @Override
  public List<String> heading(Position position) {
    String control =
        message(
            Show.isDoubled(position) ? "control.doubled" : "control",
            title(position, position.word()) + ": " + Lines.pattern(position.known()),
            position.seat().name());
    String reason =
        position.handover().map(handover -> " " + Lines.reason(position, handover)).orElse("");
    return List.of(control + reason, control, challenge(position));
  }

  @Override
  public Text boards(Position position) {
    Text boards = Lines.boards(position);
    return position.word() > 0 ? boards.above(Lines.score(position)) : boards;
  }

  @Override
  public SeatPanel panel(Position position, int seat) {
    boolean goesOn = !position.isOver();
    return panel(position, seat, position.score(seat), goesOn && seat == position.mover(), goesOn);
  }

  /** A board with a figure and, while there is hope, the numbers that would make a Lingo. */
  static SeatPanel panel(Position position, int index, int figure, boolean toMove, boolean hopes) {
    Seat seat = position.seats().get(index);
    return new SeatPanel(
        Messages.name(Lines.name(position, index)),
        Integer.toString(figure),
        "  " + figure,
        toMove,
        seat.board(),
        seat.newest(),
        hopes ? chances(Hopper.winningNumbers(seat.board())) : List.of(""),
        room -> SeatPanel.figure(Integer.toString(figure), room));
  }

  @Override
  public String outcome(Position position, int word) {
    Round round = position.finished().get(word);
    if (round.known().isSolved()) {
      return message("review.solved-by", Lines.name(position, round.lastRow().seat()));
    }
    return message("review.missed");
  }

  @Override
  public Text spokenNext(Position position, boolean isNewWord, Text turn) {
    return isNewWord ? Text.of(Lines.score(position)).above(turn) : turn;
  }

  @Override
  public Result result(Position end) {
    return new ShowResult(end);
  }

  private static List<String> chances(List<Integer> numbers) {
    return numbers.stream()
        .map(String::valueOf)
        .reduce((one, other) -> message("or", one, other))
        .map(
            all ->
                List.of(
                    message("seat.chances", all),
                    message("seat.chances", Joiner.on(' ').join(numbers))))
        .orElse(List.of(""));
  }
}
