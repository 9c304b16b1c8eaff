package arcade.spi;

import java.util.List;

/** A game's saved games, for its tools. */
public interface History {
  /**
   * The last state of the one that the user named, or else of the latest.
   *
   * @throws Fault if there is none
   */
  State<?> game();

  /** The last states of the latest, at most so many, the oldest first. */
  List<State<?>> latest(int most);
}
