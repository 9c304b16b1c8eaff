package arcade.lingo.internal.view;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.rules.InTurn;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.rules.Round;
import arcade.lingo.internal.rules.Seat;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Messages;
import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.collect.Streams;
import java.util.List;

/** The words and pictures of a game that is played in turn. */
public record InTurnWording() implements Wording {
  @Override
  public String title(Position position, int word) {
    int seats = position.seats().size();
    int words = position.options().words();
    if (word < words * seats) {
      return message(
          "word.classic", position.seats().get(word % seats).name(), word / seats + 1, words);
    }
    return message(
        InTurn.isOpen(position, word) ? "word.open" : "word.spare",
        word + 1 - words * seats,
        position.options().spare());
  }

  @Override
  public String turn(Position position) {
    String title = title(position, position.word());
    return InTurn.isOpen(position, position.word()) ? Lines.withMover(title, position) : title;
  }

  /** It doesn't repeat the letters that were found. */
  @Override
  public String challenge(Position position) {
    return turn(position) + ": " + Lines.pattern(position.known().after(0));
  }

  @Override
  public Text boards(Position position) {
    return position.isOver() ? Lines.boards(position) : Lines.board(position, position.mover());
  }

  @Override
  public SeatPanel panel(Position position, int index) {
    Seat seat = position.seats().get(index);
    return new SeatPanel(
        Messages.name(seat.name()),
        Integer.toString(position.score(index)),
        "",
        !position.isOver()
            && index == position.mover()
            && !InTurn.isUnscored(position, position.word()),
        seat.board(),
        marksOfLastWord(position, index),
        scoreInWords(position, index),
        room -> scoreAndLastWord(position, index, room));
  }

  @Override
  public String legend(Position position) {
    return message(position.options().countsWords() ? "scoreboard.words" : "scoreboard.lingos");
  }

  @Override
  public String outcome(Position position, int word) {
    Round round = position.finished().get(word);
    if (InTurn.isOpen(position, word) && round.known().isSolved()) {
      return message("review.solved-by", Lines.name(position, round.lastRow().seat()));
    }
    return Wording.super.outcome(position, word);
  }

  @Override
  public Result result(Position end) {
    return new InTurnResult(end);
  }

  /** The ways to say how a seat stands, the fullest first. */
  private static List<String> scoreInWords(Position position, int index) {
    int lingos = position.seats().get(index).lingos();
    int solved = position.solved(index);
    if (position.options().countsWords()) {
      return List.of(message("seat.solved", solved), message("headline.words", solved));
    }
    return List.of(message("seat.classic", lingos, solved), message("headline.lingos", lingos));
  }

  /** Both numbers of a word stand out, except while they are being drawn. */
  private static int marksOfLastWord(Position position, int index) {
    Seat seat = position.seats().get(index);
    if (!position.isOver() && index == position.mover() && !position.round().balls().isEmpty()) {
      return seat.newest();
    }
    return Streams.findLast(position.wordsOf(index).stream())
        .map(word -> word.balls().stream().mapToInt(seat.board()::cellOf).sum())
        .orElse(0);
  }

  /** The score in large type, where that leaves room for the last word. */
  private static Text scoreAndLastWord(Position position, int index, Canvas room) {
    Text score =
        SeatPanel.figure(
            Integer.toString(position.score(index)), room.less(0, Knowledge.GUESSES + 2));
    Text lastWord =
        Streams.findLast(position.wordsOf(index).stream())
            .map(InTurnWording::recalled)
            .orElse(Text.EMPTY);
    return Layout.column(List.of(score, score.height() == 0 ? Text.EMPTY : Text.BLANK, lastWord));
  }

  private static Text recalled(Round word) {
    return Text.of(Style.MUTED, message("seat.last", word.secret().orElseThrow().shown()))
        .above(Lines.guesses(word.known()));
  }
}
