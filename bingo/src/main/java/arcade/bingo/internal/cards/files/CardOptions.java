package arcade.bingo.internal.cards.files;

import arcade.bingo.internal.cards.Deck;
import arcade.spi.Advice;
import arcade.spi.Board;
import arcade.spi.Setting;
import arcade.spi.Settings;
import com.google.common.collect.ImmutableMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The settings about cards, read once. Those that a file or a printed deck can contradict stay
 * settings, so that the refusal can say where they came from.
 *
 * @param column the column of the items, by number or heading; empty for the likeliest
 * @param host takes remarks, and knows the data folder
 * @param shortcuts takes the rows that a form could offer
 */
public record CardOptions(
    Setting deck,
    Setting fresh,
    Setting cards,
    Setting players,
    Setting balls,
    Setting items,
    Setting cardFile,
    Setting encoding,
    Setting size,
    Setting free,
    String column,
    boolean swaps,
    boolean namesLeftOut,
    Settings host,
    Consumer<Advice.Shortcut> shortcuts) {

  /** Reads the settings, and no file yet. */
  public static CardOptions read(Settings settings) {
    return read(settings, unwanted -> {});
  }

  /** The same for a form. */
  public static CardOptions read(Settings settings, Consumer<Advice.Shortcut> shortcuts) {
    Setting column = settings.get("column");
    return new CardOptions(
        settings.get("deck"),
        settings.get("fresh-cards"),
        settings.get("cards"),
        settings.get("players"),
        settings.get("balls"),
        settings.get("items"),
        settings.get("card-file"),
        settings.get("encoding"),
        settings.get("size"),
        settings.get("free"),
        column.isPresent() ? column.text() : "",
        settings.get("swap").isOn(),
        settings.get("left-out").isOn(),
        settings,
        shortcuts);
  }

  /**
   * Whether the cards are those of a file. A list that is given for this game sets aside one that
   * isn't.
   */
  public boolean hasCardFile() {
    return cardFile.isPresent() && (cardFile.isGiven() || !items.isGiven() || !items.isPresent());
  }

  /** Whether a deck is asked for, and not merely the one that there is for want of another. */
  public boolean namesDeck() {
    return deck.isGiven() || !deck.text().equals(Deck.USUAL_NAME);
  }

  /** Whether a size is asked for. */
  public boolean statesSize() {
    return size.isGiven() || size.number() != Board.SIDE;
  }

  /** Whether a list is to be read beside the card file. */
  public boolean hasListBesideCards() {
    return items.isPresent() && (items.isGiven() || !cardFile.isGiven());
  }

  /** The settings that say how the list is read, by name, with an empty value for none. */
  public Map<String, String> reading() {
    return ImmutableMap.of(
        "column", column, "encoding", encoding.text(), "swap", Boolean.toString(swaps));
  }
}
