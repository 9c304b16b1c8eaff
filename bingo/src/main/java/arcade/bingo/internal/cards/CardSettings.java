package arcade.bingo.internal.cards;

import arcade.spi.Board;
import arcade.spi.Names;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.TextFile;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Works out the cards in play from the settings, each of which may be left out. */
public final class CardSettings {
  private static final int USUAL_COUNT = 2;

  private CardSettings() {}

  /** The classic cards, unless a setting asks for a deck or a file. */
  public static CardSet read(Settings settings) {
    Setting names = settings.get("players");
    List<String> players = names.isPresent() ? Names.checked(names.list(), names) : List.of();
    CardSet set =
        settings.get("card-file").isPresent()
            ? fromFile(settings, players)
            : dealt(settings, players);
    if (players.size() > set.cards().size()) {
      throw names.fault(
          "there are more names (" + players.size() + ") than cards (" + set.cards().size() + ").");
    }
    return set;
  }

  private static CardSet dealt(Settings settings, List<String> players) {
    Balls balls = balls(settings).orElse(Balls.TWENTY_FIVE);
    Setting deck = settings.get("deck");
    Setting count = settings.get("cards");
    if (!balls.areLettered()
        && deck.isDefault()
        && !count.isPresent()
        && players.size() <= USUAL_COUNT) {
      return CardSet.classic(players);
    }
    if (deck.text().isBlank()) {
      throw deck.fault("a deck needs a name.");
    }
    int unstated = players.isEmpty() ? USUAL_COUNT : Math.min(players.size(), Card.MOST);
    return CardSet.deck(
        deck.text().strip(),
        balls,
        count.isPresent() ? count.number(0, Card.MOST) : unstated,
        players);
  }

  private static CardSet fromFile(Settings settings, List<String> players) {
    Setting file = settings.get("card-file");
    Optional<Balls> stated = balls(settings);
    List<Card> all =
        TextFile.read(
            file,
            settings.get("encoding"),
            text -> CardFile.parse(text, stated.orElse(Balls.SEVENTY_FIVE)));
    Balls needed =
        all.stream().anyMatch(CardSettings::needs75) ? Balls.SEVENTY_FIVE : Balls.TWENTY_FIVE;
    Setting count = settings.get("cards");
    return new CardSet(
        CardSet.Kind.FILE,
        String.valueOf(file.path().getFileName()),
        stated.orElse(needed),
        count.isPresent() ? all.subList(0, count.number(0, all.size())) : all,
        players);
  }

  private static boolean needs75(Card card) {
    return IntStream.range(0, Board.CELLS)
        .anyMatch(cell -> card.board().number(cell) > Balls.TWENTY_FIVE.count());
  }

  private static Optional<Balls> balls(Settings settings) {
    Setting balls = settings.get("balls");
    if (!balls.isPresent()) {
      return Optional.empty();
    }
    if (!List.of("25", "75").contains(balls.text())) {
      throw balls.fault("must be 25 or 75, not \"" + balls.text() + "\".");
    }
    return Optional.of(Balls.of(Integer.parseInt(balls.text())));
  }
}
