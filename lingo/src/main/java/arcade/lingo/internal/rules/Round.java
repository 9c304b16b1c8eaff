package arcade.lingo.internal.rules;

import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.words.Word;
import java.util.List;
import java.util.Optional;

/**
 * One word, as the players see it.
 *
 * @param hints how many hints were taken
 * @param hint the latest hint, until the next row
 * @param secret empty until the word is over
 * @param balls what was drawn for it
 */
public record Round(
    Knowledge known,
    List<Row> rows,
    int hints,
    Optional<Move.Hint> hint,
    Optional<Word> secret,
    List<Integer> balls) {
  /** A guess or a slip, who made it, and what was known before. */
  public record Row(int seat, Move move, Knowledge before) {}

  static Round of(Knowledge given) {
    return new Round(given, List.of(), 0, Optional.empty(), Optional.empty(), List.of());
  }

  /** The latest row. */
  public Row lastRow() {
    return rows.get(rows.size() - 1);
  }

  Round with(Row row, Knowledge after) {
    return new Round(after, Referee.plus(rows, row), hints, Optional.empty(), secret, balls);
  }

  Round with(Move.Hint taken) {
    return new Round(known, rows, hints + 1, Optional.of(taken), secret, balls);
  }

  Round knowing(Knowledge more) {
    return new Round(more, rows, hints, hint, secret, balls);
  }

  Round showing(Word word) {
    return new Round(known, rows, hints, hint, Optional.of(word), balls);
  }

  Round drawing(int ball) {
    return new Round(known, rows, hints, hint, secret, Referee.plus(balls, ball));
  }
}
