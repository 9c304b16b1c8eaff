package arcade.spi;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The rules of a game. A saved game is a deal and a list of moves, so the deal holds all chance and
 * every rule setting.
 *
 * @param <D> the deal: a record of strings, numbers, booleans, enums, lists and such records, which
 *     the host saves as JSON
 */
public interface Game<D extends Record> {

  /**
   * Raise this when the deal or the moves gain something that an earlier release would misread. A
   * component that an older saved deal lacks is read as null, zero or false.
   */
  default int dealVersion() {
    return 1;
  }

  /**
   * Deals a new game.
   *
   * @throws Fault if a setting, or a file that it names, is wrong
   */
  D deal(Settings settings, Chance chance, Attachments attachments);

  /** The state before the first move, which depends on nothing but the arguments. */
  State<?> start(D deal, Attachments attachments);

  /** A picture of the answers that a setting can have, for when a terminal asks for it. */
  default Text illustrate(String setting, Settings settings, Canvas room) {
    return Text.EMPTY;
  }

  /**
   * What a setting's value comes to, such as "14 words, 4 to 9 letters", for a form to show beside
   * it.
   *
   * @throws Fault if the value is wrong
   */
  default Optional<String> describe(String setting, Settings settings) {
    return Optional.empty();
  }

  /** The rules of a deal in a few lines, and the commands that work in it, for {@code :help}. */
  default Text help(D deal) {
    return Text.EMPTY;
  }

  /**
   * Values that the form offers for a setting, such as decks that were printed. If there are any,
   * they take the place of the declared ones.
   */
  default List<Offer> offers(String setting, Settings settings) {
    return List.of();
  }

  /**
   * The value that a setting comes to when it is left out, where that depends on other settings. A
   * form shows it until the user gives one.
   */
  default Optional<String> usual(String setting, Settings settings) {
    return Optional.empty();
  }

  /**
   * The newest of a setting's offers, such as the deck that was printed last. A preset's form opens
   * on it once, and after that on what the user chose.
   */
  default Optional<Newest> newest(String setting, Settings settings) {
    return Optional.empty();
  }

  /**
   * The value of the newest offer.
   *
   * @param stamp any text that changes whenever the offer is made anew
   */
  record Newest(String value, String stamp) {}

  /**
   * A value that a form offers.
   *
   * @param implies other settings, and the values that choosing this gives them; an empty one is
   *     none
   */
  record Offer(String value, String label, Map<String, String> implies) {}
}
