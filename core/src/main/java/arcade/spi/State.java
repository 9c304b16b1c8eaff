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

  /** The computer player whose turn it is; empty for a person. */
  default Optional<Player<V>> computer() {
    return Optional.empty();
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

  /** Whether the move that led here may be taken back. */
  default boolean allowsUndo() {
    return false;
  }
}
