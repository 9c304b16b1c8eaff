package arcade.lingo.internal.view;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.rules.Event;
import arcade.lingo.internal.rules.Hopper;
import arcade.lingo.internal.rules.Outcome;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.words.Word;
import arcade.spi.State;
import arcade.spi.Step;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;

/** Words the events of one move: as news for a terminal, and as a transcript for plain output. */
public class Narrator {
  private final List<String> sentences = new ArrayList<>();
  private final Wording wording;
  private final Glossary glossary;
  private Text closing = Text.EMPTY;
  private Text transcript = Text.EMPTY;

  /** A narrator that has told nothing yet. */
  public Narrator(Wording wording, Glossary glossary) {
    this.wording = wording;
    this.glossary = glossary;
  }

  /** The step to a state, with all that its move did in words. */
  public final Step step(State<?> next, Outcome outcome) {
    for (Outcome.Moment moment : outcome.moments()) {
      Position now = moment.position();
      tell(moment.event(), now, Lines.name(now, now.mover()));
    }
    Text news = sentences.isEmpty() ? Text.EMPTY : Text.of(String.join(" ", sentences));
    return new Step(next, news.above(closing)).transcribed(transcript);
  }

  /** Tells one event, given the position after it and the name of the seat to move. */
  protected void tell(Event event, Position now, String name) {
    if (event instanceof Event.Guessed guessed) {
      print(Lines.tiles(guessed.clue(), false));
    } else if (event instanceof Event.Slipped slipped) {
      say(Lines.slip(slipped.slip(), name));
    } else if (event instanceof Event.Hinted hinted) {
      say(Lines.hint(hinted.hint()));
    } else if (event instanceof Event.TookOver takeover) {
      print(message("takes-over.with", name, Lines.pattern(now.known())));
      // The news stays in view during a pause, so it names no letter.
      sentences.add(message(takeover.bonus() ? "takes-over.bonus" : "takes-over", name));
    } else if (event instanceof Event.WordEnded ended) {
      if (!now.format().punishesSlips()) {
        sentences.clear();
      }
      showWord("word-was", ended.secret());
    } else if (event instanceof Event.Drew drew) {
      drew(now, name, drew.ball());
    } else if (event instanceof Event.Picked picked) {
      say(message("picks", name, picked.number()));
    } else if (event instanceof Event.Lingo) {
      say(message("lingo", name));
    } else if (event instanceof Event.BoardReplaced) {
      print(Lines.board(now, now.mover()));
    } else if (event instanceof Event.Scored) {
      print(Lines.score(now));
    } else if (event instanceof Event.PointsDoubled) {
      say(message("doubled"));
    } else if (event instanceof Event.PlayOffStarted) {
      say(message("play-off"));
    } else if (event instanceof Event.WordStarted) {
      startWord(Text.BLANK.above(Lines.board(now, now.mover())), now);
    } else if (event instanceof Event.Ended) {
      end(Text.BLANK, now);
    }
  }

  /** Prints some lines, and then what starts a word. */
  protected final void startWord(Text before, Position now) {
    print(before.above(wording.challenge(now)));
    glossary.clue(now).ifPresent(this::print);
  }

  /** Says a secret with a message, and any meaning. */
  protected final void showWord(String key, Word secret) {
    say(message(key, secret.shown()));
    glossary
        .meaning(secret)
        .ifPresent(meaning -> say(message("meaning", endingAsASentence(meaning))));
  }

  /**
   * Prints a gap, the boards and the result. The show has just printed its boards and its score.
   */
  protected final void end(Text gap, Position end) {
    Result result = wording.result(end);
    closing = result.news();
    print(end.format().punishesSlips() ? result.lines() : gap.above(wording.plain(end)));
  }

  /** Adds a line to the transcript alone. */
  protected final void print(String line) {
    print(Text.of(line));
  }

  private void print(Text lines) {
    transcript = transcript.above(lines);
  }

  private void say(String line) {
    sentences.add(line);
    print(line);
  }

  private void drew(Position now, String name, int ball) {
    String key =
        switch (ball) {
          case Hopper.RED -> "draws.red";
          case Hopper.WILD -> "draws.wild";
          default -> "draws";
        };
    say(message(key, name, ball));
    if (ball == Hopper.WILD) {
      print(Lines.board(now, now.mover()));
    }
  }

  /** In the news, other sentences follow it on the same line. */
  private static String endingAsASentence(String meaning) {
    return meaning.matches("(?s).*[.!?…]") ? meaning : meaning + ".";
  }
}
