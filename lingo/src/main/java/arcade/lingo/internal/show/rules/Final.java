package arcade.lingo.internal.show.rules;

import static java.util.Objects.requireNonNull;

import arcade.lingo.internal.classic.Entrant;
import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.rules.Event;
import arcade.lingo.internal.rules.Format;
import arcade.lingo.internal.rules.LingoDeal;
import arcade.lingo.internal.rules.Move;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.rules.Referee;
import arcade.lingo.internal.rules.Round;
import arcade.lingo.internal.rules.Seat;
import arcade.lingo.internal.words.Spelling;
import arcade.lingo.internal.words.Word;
import com.google.common.collect.Iterables;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The final: one seat solves all the words that it can, and each then draws a ball. */
public record Final() implements Format {
  /** The time for all its words. */
  public static final Duration TIME = Duration.ofMinutes(2);

  /** Where no clock runs, it ends after so many words. */
  public static final int UNTIMED_WORDS = 10;

  /** More than anyone solves or skips in two minutes. */
  public static final int MOST_WORDS = 50;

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
    return words.size() > UNTIMED_WORDS || isCutShort(words.get(words.size() - 1));
  }

  /** The position before its first move, after any game that led to it. */
  public static Position start(LingoDeal deal, Spelling spelling, Optional<Position> game) {
    Entrant player = deal.hands().get(game.map(Final::typist).orElse(0)).player();
    Seat seat = new Seat(player, requireNonNull(deal.finalRound()).hopper().startingBoard(), 0, 0);
    return Referee.start(new Final(), deal, spelling, List.of(seat), game);
  }

  /** Whether the time ran out on a word. */
  public static boolean isCutShort(Round word) {
    return word.lastRow().move() == Move.Slip.TIMEOUT;
  }

  /** Each word starts with a bonus letter. */
  @Override
  public Knowledge given(Word secret) {
    return Show.withBonus(Knowledge.of(secret), secret);
  }

  @Override
  public List<String> secrets(LingoDeal deal) {
    return requireNonNull(deal.finalRound()).words();
  }

  @Override
  public int score(Position position, int seat) {
    return position.seats().get(seat).lingos();
  }

  @Override
  public Comparator<Integer> ranking(Position end) {
    return Comparator.comparingInt(end::score);
  }

  @Override
  public void play(Referee game, Move move) {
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
    game.await(Position.Due.NOTHING);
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
    return requireNonNull(game.deal().finalRound());
  }
}
