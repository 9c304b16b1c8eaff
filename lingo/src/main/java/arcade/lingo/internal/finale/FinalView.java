package arcade.lingo.internal.finale;

import arcade.lingo.internal.play.Hopper;
import arcade.lingo.internal.rules.Knowledge;
import arcade.lingo.internal.view.PlayScreen;
import arcade.lingo.internal.view.SeatPanel;
import arcade.lingo.internal.view.WordGrid;
import arcade.lingo.internal.words.Count;
import arcade.lingo.internal.words.Letter;
import arcade.lingo.internal.words.Spelling;
import arcade.spi.Board;
import arcade.spi.Canvas;
import arcade.spi.Text;
import arcade.spi.View;
import java.util.List;

/**
 * What is seen of the final.
 *
 * @param newest the mask of the cell that was marked last
 * @param word the word in play, from 0
 */
record FinalView(
    Spelling spelling,
    List<Letter> alphabet,
    String name,
    Board board,
    int newest,
    int word,
    int solved,
    Knowledge known,
    boolean isOver)
    implements View {
  @Override
  public Text plain() {
    Text card = Text.of("The final's board:").above(board.plain()).above(Text.BLANK);
    return isOver ? card.above(result()) : card.above(wordLine()).above(known.rows());
  }

  @Override
  public Text screen(Canvas canvas) {
    return isOver
        ? PlayScreen.ending(
            isLingo() ? "Lingo!" : Count.of(solved, "word"), List.of(panel()), canvas)
        : studio().draw(canvas);
  }

  PlayScreen studio() {
    return new PlayScreen(
        isOver ? "The final" : wordLine(),
        List.of(panel()),
        WordGrid.open(known, spelling),
        alphabet);
  }

  String wordLine() {
    return "Final, word " + (word + 1) + ": " + known.pattern();
  }

  boolean isLingo() {
    return !board.complete(Board.LINES).isEmpty();
  }

  String result() {
    return "Final: "
        + Count.of(solved, "word")
        + " solved, and "
        + (isLingo() ? "a Lingo." : "no Lingo.");
  }

  FinalView knowing(Knowledge more) {
    return new FinalView(
        spelling,
        alphabet,
        name,
        board,
        newest,
        word,
        solved + (more.isSolved() ? 1 : 0),
        more,
        isOver);
  }

  FinalView atNextWord(Knowledge fresh) {
    return new FinalView(spelling, alphabet, name, board, newest, word + 1, solved, fresh, isOver);
  }

  /** The view once the time is up, with these cells marked too. */
  FinalView over(int cells) {
    return new FinalView(
        spelling, alphabet, name, board.mark(cells), cells, word, solved, known, true);
  }

  private SeatPanel panel() {
    String chances = SeatPanel.chances(isLingo() ? List.of() : Hopper.winningNumbers(board));
    return new SeatPanel(
        name, "  " + solved, true, board, newest, chances, room -> SeatPanel.figure(solved, room));
  }
}
