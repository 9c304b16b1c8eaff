package arcade.bingo.internal.night;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.deal.BingoDeal;
import arcade.spi.Text;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.Map;

/** What {@code :help} says of a game that is called. */
public final class NightHelp {
  private NightHelp() {}

  /** The rules, and those commands that have a use in a deal. */
  public static Text of(BingoDeal deal) {
    boolean isDrawn = !deal.draws().isEmpty();
    boolean isFixed = deal.cards().kind() == CardSet.Kind.CLASSIC;
    boolean isInAnEvening = !isFixed || isDrawn || deal.evening() != null;
    boolean hasCards = deal.cards().count() > 0;
    Map<String, Boolean> lines =
        ImmutableMap.<String, Boolean>builder()
            .put("help", true)
            .put("help.draw", isDrawn)
            .put(deal.items() == null ? "help.call" : "help.call-item", !isDrawn)
            .put("help.calls", true)
            .put("help.winners", isInAnEvening)
            .put("help.evening", isInAnEvening)
            .put("help.skip", deal.evening() != null && deal.evening().plan() != null)
            .put("help.reveal", deal.items() != null)
            .put("help.every", isDrawn)
            .put("help.cards", hasCards)
            .put("help.join", hasCards && !isFixed)
            .put("help.next", deal.claims() || !hasCards)
            .buildOrThrow();
    return Text.stack(
        Maps.filterValues(lines, Boolean.TRUE::equals).keySet().stream()
            .map(key -> Text.of(message(deal.cage().shape(), key)))
            .toList());
  }
}
