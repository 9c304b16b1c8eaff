package arcade.lingo.internal.play;

import arcade.lingo.internal.clues.Clue;
import arcade.lingo.internal.clues.Knowledge;
import arcade.lingo.internal.clues.Letter;
import arcade.lingo.internal.clues.Mark;
import arcade.spi.Board;
import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The table on a terminal: the boards, this word beside the last one, and the alphabet. */
final class ScreenPicture {
  static final int WIDTH = 79;

  private static final int LAST_WORD_COLUMN = 40;
  private static final int LETTERS_IN_A_LINE = 26;

  private ScreenPicture() {}

  static Text of(Table table) {
    Text boards = boards(table).above(Text.BLANK);
    if (table.attempt().isEmpty()) {
      List<Clue> last = table.round(table.turn() - 1).known().clues();
      return boards.above(last.get(last.size() - 1).tiles());
    }
    Knowledge known = table.attempt().get().known();
    Text word = Text.of(Style.HEADING, PlainPicture.challenge(table, known)).above(known.rows());
    for (int row = 0; row < known.guessesLeft(); row++) {
      word = word.above(Text.of(Style.MUTED, " .   .   .   .   ."));
    }
    return boards
        .above(Text.columns(LAST_WORD_COLUMN, List.of(word, lastWord(table))))
        .above(Text.BLANK)
        .above(alphabet(table, known));
  }

  private static Text boards(Table table) {
    boolean narrow = table.seats().size() > 3;
    int pitch = narrow ? 20 : 26;
    List<Text> boards = new ArrayList<>();
    for (int index = 0; index < table.seats().size(); index++) {
      Seat seat = table.seats().get(index);
      boolean toMove = table.attempt().isPresent() && index == table.seatIndex(table.turn());
      boards.add(
          Text.of(
                  toMove ? Style.HEADING : Style.PLAIN,
                  (toMove ? "> " : "  ") + Ascii.truncate(seat.name(), pitch - 3, "..."))
              .above(seat.board().screen(seat.newest(), Board.LINES, narrow))
              .above(
                  " "
                      + Scores.counted(seat.lingos(), "Lingo")
                      + ", "
                      + Scores.counted(seat.solved(), "word")));
    }
    return Text.columns(pitch, boards);
  }

  private static Text lastWord(Table table) {
    if (table.turn() == 0) {
      return Text.EMPTY;
    }
    Round round = table.round(table.turn() - 1);
    return Text.of(Style.MUTED, "Last word: " + round.secret().shown()).above(round.known().rows());
  }

  /** Each letter with its best mark. One that is known to be absent gives way to a dash. */
  private static Text alphabet(Table table, Knowledge known) {
    List<Text> lines = new ArrayList<>();
    for (List<Letter> letters : Lists.partition(table.alphabet(), LETTERS_IN_A_LINE)) {
      Text line = Text.EMPTY;
      for (Letter letter : letters) {
        Optional<Mark> mark = known.bestMark(letter);
        if (mark.isEmpty()) {
          line = line.plus(" " + letter.tile() + " ");
        } else {
          line =
              mark.get() == Mark.ABSENT
                  ? line.plus(Style.MUTED, " - ")
                  : mark.get().appendTile(line, letter);
        }
      }
      lines.add(line);
    }
    return Text.stack(lines);
  }
}
