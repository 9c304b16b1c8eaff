package arcade.bingo.internal.print;

import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.CardSet;
import arcade.spi.Setting;
import arcade.spi.Settings;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** The flags of the game that has some printed cards. */
final class PlayingFlags {
  private PlayingFlags() {}

  /** A deck that is remembered needs no list, and so its flags outlast any change to that. */
  static List<String> of(CardSet set, boolean isRemembered, Settings settings) {
    List<String> flags = new ArrayList<>();
    if (set.kind() == CardSet.Kind.CLASSIC) {
      return flags;
    }
    boolean hasItems = set.balls() instanceof Balls.Items;
    if (!hasItems) {
      flags.addAll(List.of("--balls", Integer.toString(set.balls().count())));
    } else if (set.kind() == CardSet.Kind.DECK
        && !isRemembered
        && settings.get("items").isPresent()) {
      flags.addAll(ofFile("items", settings));
    }
    flags.addAll(List.of("--cards", set.picked()));
    flags.addAll(
        set.stock() instanceof Deck deck
            ? List.of("--deck", deck.id())
            : ofFile("card-file", settings));
    return flags;
  }

  private static List<String> ofFile(String name, Settings settings) {
    Setting file = settings.get(name);
    List<String> flags = new ArrayList<>(List.of("--" + name));
    flags.add(Files.exists(file.path()) ? file.path().toString() : file.text());
    for (String other : List.of("encoding", "column", "size", "free")) {
      Setting setting = settings.get(other);
      if (!setting.isDefault() && setting.isPresent()) {
        flags.addAll(List.of("--" + other, setting.text()));
      }
    }
    if (settings.get("swap").isOn()) {
      flags.add("--swap");
    }
    return flags;
  }
}
