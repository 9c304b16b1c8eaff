package arcade.bingo.internal.input;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.CardRanges;
import arcade.bingo.internal.rules.CardSet;
import arcade.spi.Input;
import arcade.spi.Names;
import arcade.spi.Numbers;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Reads the cards that follow {@code :card} or {@code :check}, by number or by name. */
record CardReader(CardSet set) {
  /** What a command makes of the indexes of its cards, or why they are none. */
  Input read(List<String> words, Function<List<Integer>, Input> command) {
    List<Card> cards = set.cards();
    if (cards.isEmpty()) {
      return new Input.Refusal(message("refuse.no-cards"));
    }
    if (words.size() == 1) {
      return new Input.Refusal(message("refuse.which-card", words.get(0), cards.get(0).number()));
    }
    Map<String, Integer> names = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    set.named()
        .forEach(
            index -> names.put(String.join(" ", Commands.WORDS.split(set.holder(index))), index));
    Set<Integer> indexes = new LinkedHashSet<>();
    // Of the runs of words that are a name, the longest counts. A lone number is a card's own.
    for (int start = 1, end; start < words.size(); start = end) {
      end = Math.min(words.size(), start + Names.LONGEST / 2);
      while (end > start + 1 && !names.containsKey(run(words, start, end))) {
        end--;
      }
      String card = run(words, start, end);
      OptionalInt number = Numbers.whole(card);
      int index =
          number.isPresent()
              ? set.find(number.getAsInt()).orElse(-1)
              : names.getOrDefault(card, -1);
      if (index < 0) {
        return notInPlay(card);
      }
      indexes.add(index);
    }
    return command.apply(List.copyOf(indexes));
  }

  private Input notInPlay(String card) {
    IntSummaryStatistics numbers = set.cards().stream().mapToInt(Card::number).summaryStatistics();
    return new Input.Refusal(
        set.cards().size() <= numbers.getMax() - numbers.getMin()
            ? message("refuse.card.ranges", card, CardRanges.of(set.cards()))
            : message("refuse.card", card, numbers.getMin(), numbers.getMax()));
  }

  private static String run(List<String> words, int start, int end) {
    return Names.composed(String.join(" ", words.subList(start, end)));
  }
}
