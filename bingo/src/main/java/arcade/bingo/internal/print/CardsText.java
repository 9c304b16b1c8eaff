package arcade.bingo.internal.print;

import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.view.Lines;
import arcade.spi.Board;
import com.google.common.base.Strings;
import java.util.Optional;

/** Writes cards as plain text, which {@code --card-file} reads back if they hold numbers. */
final class CardsText {
  private CardsText() {}

  static String write(CardSet set, Optional<String> title) {
    StringBuilder text = new StringBuilder();
    title.ifPresent(line -> text.append("# ").append(line).append('\n'));
    text.append("# ").append(Lines.fingerprinted(set)).append('\n');
    for (int index = 0; index < set.cards().size(); index++) {
      Card card = set.cards().get(index);
      text.append("\nCard ").append(card.number());
      text.append(set.isNamed(index) ? ": " + Lines.holder(set, index) + "\n" : "\n");
      if (!set.balls().letters().isEmpty()) {
        text.append(Balls.LETTERS.replaceAll("\\w", "    $0")).append('\n');
      }
      for (int cell = 0; cell < set.balls().side() * set.balls().side(); cell++) {
        String printed = set.balls().printed(card.board().number(cell));
        if (card.board().number(cell) == Board.FREE) {
          printed = set.balls().apartFromItems(printed);
        }
        text.append(
            set.balls() instanceof Balls.Items
                ? "| " + printed + " "
                : Strings.padStart(printed, 5, ' '));
        text.append((cell + 1) % set.balls().side() == 0 ? "\n" : "");
      }
    }
    return text.toString();
  }
}
