package arcade.bingo.internal.print;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Card;
import arcade.bingo.internal.cards.CardSet;
import arcade.spi.Board;
import com.google.common.base.Strings;
import java.util.Optional;

/** Writes cards as plain text, which {@code --card-file} reads back if they hold numbers. */
final class CardsText {
  private CardsText() {}

  static String write(CardSet set, Optional<String> title) {
    StringBuilder text = new StringBuilder();
    title.ifPresent(line -> text.append("# ").append(line).append('\n'));
    text.append("# ").append(set.origin()).append('\n');
    for (int index = 0; index < set.cards().size(); index++) {
      Card card = set.cards().get(index);
      text.append("\nCard ").append(card.number());
      text.append(set.isNamed(index) ? ": " + set.holder(index) + "\n" : "\n");
      if (set.balls().areLettered()) {
        text.append(Balls.LETTERS.replaceAll("\\w", "    $0")).append('\n');
      }
      for (int cell = 0; cell < Board.CELLS; cell++) {
        String printed = set.balls().printed(card, cell);
        text.append(
            set.balls().areItems() ? "| " + printed + " " : Strings.padStart(printed, 5, ' '));
        text.append((cell + 1) % Board.SIDE == 0 ? "\n" : "");
      }
    }
    return text.toString();
  }
}
