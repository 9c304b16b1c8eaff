package arcade.spi;

import java.util.List;
import java.util.Optional;

/**
 * One immutable moment of a game.
 *
 * @param <V> what a seat may see
 */
public interface State<V extends View> {
  /** The names of those who can win, for listings and statistics. */
  List<String> participants();

  /** Whose turn it is, or how the game ended. */
  Status status();

  /** What the seat to move may see. */
  V view();

  /** What a seat may see. Override this if seats see different things, such as their own hands. */
  default V view(int seat) {
    return view();
  }

  /** The time for the move that is due; empty where there is no clock. */
  default Optional<Allowance> allowance() {
    return Optional.empty();
  }

  /** That time by screen reader, where a pace that nobody asked for would be unfair. */
  default Optional<Allowance> spokenAllowance() {
    return allowance();
  }

  /** What the arrows, Space and Tab enter on a live screen, if anything. */
  default Optional<Keypad> keypad() {
    return Optional.empty();
  }

  /** The computer player whose turn it is; empty for a person. */
  default Optional<Player<V>> computer() {
    return Optional.empty();
  }

  /** Splits a typed line, already stripped, into inputs. By default an empty line has none. */
  default List<String> split(String line) {
    return line.isEmpty() ? List.of() : List.of(line);
  }

  /** Says what one input means. It accepts any text without throwing. */
  Input read(String typed);

  /**
   * Plays a move that {@link #read} gave, now or when the game was saved.
   *
   * @throws IllegalArgumentException if the move can't be played here, as in a damaged file
   */
  Step apply(String move);

  /**
   * The ways that a player would write a move from here. A replay shows the first, which is empty
   * if nobody typed the move, and {@code :undo} takes any.
   */
  default List<String> spellings(String move) {
    return List.of(move);
  }

  /** The result of a game that is over, to save in place of its summary in words. */
  default Optional<Phrase> summary() {
    return Optional.empty();
  }

  /**
   * What a line means once the game is over, if anything. A move is played and saved like any
   * other, and must leave the game over.
   */
  default Optional<Input> readAfterwards(String typed) {
    return Optional.empty();
  }

  /** Whether such a move is so likely that even a script is asked for one, until an empty line. */
  default boolean awaitsLateMoves() {
    return false;
  }

  /** Whether the move that led here may be taken back. */
  default boolean allowsUndo() {
    return false;
  }

  /** Spoiler-free lines to paste to a friend once the game is over. */
  default Text share(Occasion occasion) {
    return Text.EMPTY;
  }

  /** What sets this game apart in the statistics, such as its language; by default, nothing. */
  default String category() {
    return "";
  }

  /**
   * The part of a {@link #category} that keeps a daily game of an earlier day out of every streak.
   */
  String EARLIER_DAY = "earlier-day";

  /**
   * Why a typed move may be a slip of the mind. A terminal says so, and waits for a second Enter.
   */
  default Optional<String> doubt(String move) {
    return Optional.empty();
  }
}
