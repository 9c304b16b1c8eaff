package arcade.spi;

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

  /** The rules of a deal in a few lines, and the commands that work in it, for {@code :help}. */
  default Text help(D deal) {
    return Text.EMPTY;
  }
}
