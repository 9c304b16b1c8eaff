package arcade.lingo.internal.show;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.rules.Event;
import arcade.lingo.internal.rules.Move;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.show.rules.Final;
import arcade.lingo.internal.view.Glossary;
import arcade.lingo.internal.view.Narrator;
import arcade.lingo.internal.view.Wording;
import arcade.spi.Text;

/** Words a move of the final, which is too quick for slips and draws to be news. */
public final class FinalNarrator extends Narrator {
  /** A narrator that has told nothing yet. */
  public FinalNarrator(Wording wording, Glossary glossary) {
    super(wording, glossary);
  }

  /** Plain output ends a final before this word, so a replay names it only once it is played. */
  public void nameAnyUntimedExtra(Position before, Move move) {
    if (isFirstUntimedExtra(before) && !(move instanceof Move.EndFinal)) {
      startWord(Text.EMPTY, before);
    }
  }

  @Override
  protected void tell(Event event, Position now, String name) {
    if (event instanceof Event.Guessed) {
      super.tell(event, now, name);
    } else if (event instanceof Event.WordEnded ended) {
      showWord(Final.isCutShort(now.round()) ? "word-was.time-up" : "word-was", ended.secret());
    } else if (event instanceof Event.Drew drew) {
      print(message("draws", name, drew.ball()));
    } else if (event instanceof Event.Lingo) {
      print(message("lingo", name));
    } else if (event instanceof Event.WordStarted && !isFirstUntimedExtra(now)) {
      startWord(Text.BLANK, now);
    } else if (event instanceof Event.Ended) {
      end(Text.EMPTY, now);
    }
  }

  private static boolean isFirstUntimedExtra(Position position) {
    return position.word() == Final.UNTIMED_WORDS && position.round().rows().isEmpty();
  }
}
