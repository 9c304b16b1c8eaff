package arcade.lingo.internal.view;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.rules.Event;
import arcade.lingo.internal.rules.Final;
import arcade.lingo.internal.rules.Format;
import arcade.lingo.internal.rules.Hopper;
import arcade.lingo.internal.rules.Move;
import arcade.lingo.internal.rules.Outcome;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.words.Word;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;

/** Words the events of one move: as news for a terminal, and as a transcript for plain output. */
public final class Narrator {
  private final List<String> sentences = new ArrayList<>();
  private final Glossary glossary;
  private Text closing = Text.EMPTY;
  private Text transcript = Text.EMPTY;

  /** Tells what a move did from a position. */
  public Narrator(Position before, Outcome outcome, Glossary glossary) {
    this.glossary = glossary;
    if (isFirstUntimedExtra(before)
        && !outcome.moments().get(0).position().round().rows().isEmpty()) {
      print(Lines.challenge(before));
      printClue(before);
    }
    for (Outcome.Moment moment : outcome.moments()) {
      tell(
          moment.event(),
          moment.position(),
          Lines.name(moment.position(), moment.position().mover()));
    }
  }

  /** What a terminal says under the position. */
  public Text news() {
    return (sentences.isEmpty() ? Text.EMPTY : Text.of(String.join(" ", sentences))).above(closing);
  }

  /** What plain output prints. */
  public Text transcript() {
    return transcript;
  }

  private void tell(Event event, Position now, String name) {
    if (event instanceof Event.Guessed guessed) {
      print(Lines.tiles(guessed.clue(), false));
    } else if (event instanceof Event.Slipped slipped && now.format() != Format.FINAL) {
      say(Lines.slip(slipped.slip(), name));
    } else if (event instanceof Event.Hinted hinted) {
      say(Lines.hint(hinted.hint()));
    } else if (event instanceof Event.TookOver takeover) {
      print(message("takes-over.with", name, Lines.pattern(now.known())));
      // The news stays in view during a pause, so it names no letter.
      sentences.add(message(takeover.bonus() ? "takes-over.bonus" : "takes-over", name));
    } else if (event instanceof Event.WordEnded ended) {
      wordEnded(now, ended.secret());
    } else if (event instanceof Event.Drew drew) {
      drew(now, name, drew.ball());
    } else if (event instanceof Event.Picked picked) {
      say(message("picks", name, picked.number()));
    } else if (event instanceof Event.Lingo) {
      sayOfDraw(now, message("lingo", name));
    } else if (event instanceof Event.BoardReplaced) {
      print(Lines.board(now, now.mover()));
    } else if (event instanceof Event.Scored) {
      print(Lines.score(now));
    } else if (event instanceof Event.PointsDoubled) {
      say(message("doubled"));
    } else if (event instanceof Event.PlayOffStarted) {
      say(message("play-off"));
    } else if (event instanceof Event.WordStarted && !isFirstUntimedExtra(now)) {
      print(
          Text.BLANK
              .above(now.format() == Format.FINAL ? Text.EMPTY : Lines.board(now, now.mover()))
              .above(Lines.challenge(now)));
      printClue(now);
    } else if (event instanceof Event.Ended) {
      ended(now);
    } else if (event instanceof Event.FinalStarted) {
      closing = closing.above(message("final.starts", name));
      print(Text.BLANK.above(message("final.starts", name)).above(LingoView.plain(now)));
      printClue(now);
    }
  }

  private void wordEnded(Position now, Word secret) {
    if (now.format() == Format.CLASSIC) {
      sentences.clear();
    }
    boolean timeIsUp =
        now.format() == Format.FINAL && now.round().lastRow().move() == Move.Slip.TIMEOUT;
    say(message(timeIsUp ? "word-was.time-up" : "word-was", secret.shown()));
    glossary
        .meaning(secret)
        .ifPresent(meaning -> say(message("meaning", endingAsASentence(meaning))));
  }

  private void printClue(Position position) {
    glossary.clue(position).ifPresent(this::print);
  }

  /** In the news, other sentences follow it on the same line. */
  private static String endingAsASentence(String meaning) {
    return meaning.matches("(?s).*[.!?…]") ? meaning : meaning + ".";
  }

  private void drew(Position now, String name, int ball) {
    String key =
        switch (ball) {
          case Hopper.RED -> "draws.red";
          case Hopper.WILD -> "draws.wild";
          default -> "draws";
        };
    sayOfDraw(now, message(key, name, ball));
    if (ball == Hopper.WILD) {
      print(Lines.board(now, now.mover()));
    }
  }

  private void ended(Position end) {
    Text result = new Result(end).lines();
    closing =
        switch (end.format()) {
          case CLASSIC -> result;
          case SHOW -> Text.of(Lines.score(end)).above(result);
          case FINAL ->
              result.above(
                  end.game()
                      .map(
                          game ->
                              Text.of(message("final.game", message(new Result(game).summary()))))
                      .orElse(Text.EMPTY));
        };
    print(
        switch (end.format()) {
          case CLASSIC -> Text.BLANK.above(LingoView.plain(end));
          case SHOW -> result;
          case FINAL -> LingoView.plain(end);
        });
  }

  /** The final draws too many balls for the news. */
  private void sayOfDraw(Position now, String line) {
    if (now.format() == Format.FINAL) {
      print(line);
    } else {
      say(line);
    }
  }

  /** Plain output ends a final before this word, so a replay names it only once it is played. */
  private static boolean isFirstUntimedExtra(Position position) {
    return position.format() == Format.FINAL
        && position.word() == Final.UNTIMED_WORDS
        && position.round().rows().isEmpty();
  }

  private void say(String line) {
    sentences.add(line);
    print(line);
  }

  private void print(String line) {
    print(Text.of(line));
  }

  private void print(Text lines) {
    transcript = transcript.above(lines);
  }
}
