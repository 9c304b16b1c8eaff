package arcade.lingo.internal.rules;

import static java.util.Objects.requireNonNull;

import arcade.lingo.internal.classic.Entrant;
import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.words.Spelling;
import arcade.lingo.internal.words.Word;
import com.google.common.collect.Iterables;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The final: one seat solves all the words that it can, and each then draws a ball. */
public final class Final {
  /** The time for all its words. */
  public static final Duration TIME = Duration.ofMinutes(2);

  /** Where no clock runs, it ends after so many words. */
  public static final int UNTIMED_WORDS = 10;

  /** More than anyone solves or skips in two minutes. */
  public static final int MOST_WORDS = 50;

  private Final() {}

  /** Who of a finished game types in its final: a person, if one is among the finalists. */
  public static int typist(Position game) {
    return game.finalists().stream()
        .filter(seat -> game.seats().get(seat).player().computer() == null)
        .findFirst()
        .orElse(game.finalists().get(0));
  }

  /** Whether a finished final was played against the clock, so that it can be a personal best. */
  public static boolean wasTimed(Position end) {
    List<Round> words = end.finished();
    return words.size() > UNTIMED_WORDS
        || words.get(words.size() - 1).lastRow().move() == Move.Slip.TIMEOUT;
  }

  static Position start(LingoDeal deal, Spelling spelling, Optional<Position> game) {
    LingoDeal.FinalRound dealt = requireNonNull(deal.finalRound());
    Entrant player = deal.hands().get(game.map(Final::typist).orElse(0)).player();
    return new Position(
        Format.FINAL,
        deal.options(),
        List.of(new Seat(player, dealt.hopper().startingBoard(), 0, 0)),
        0,
        Position.Due.GUESS,
        Round.of(given(spelling.known(dealt.words().get(0)))),
        List.of(),
        Optional.empty(),
        game);
  }

  /** Each word starts with a bonus letter. */
  static Knowledge given(Word secret) {
    return Knowledge.of(secret).andBonus(secret);
  }

  static void play(Referee game, Move move) {
    if (move instanceof Move.EndFinal && game.position().word() >= UNTIMED_WORDS) {
      drawBalls(game);
      return;
    }
    game.useRow(move);
    if (move instanceof Move.Slip || game.known().isOver()) {
      game.showWord();
      if (move == Move.Slip.TIMEOUT || game.position().word() + 1 == dealt(game).words().size()) {
        drawBalls(game);
      } else {
        game.nextWord();
      }
    }
  }

  /** Draws a ball for each solved word, until one makes the Lingo. */
  private static void drawBalls(Referee game) {
    game.due = Position.Due.NOTHING;
    for (int ball : Iterables.limit(dealt(game).hopper().balls(), game.position().solved(0))) {
      game.draw(ball, game.seat().unmarked());
      if (game.seat().lingos() > 0) {
        game.emit(new Event.Lingo());
        break;
      }
    }
    game.end();
  }

  private static LingoDeal.FinalRound dealt(Referee game) {
    return requireNonNull(game.deal.finalRound());
  }
}
