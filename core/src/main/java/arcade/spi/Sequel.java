package arcade.spi;

import java.util.List;
import java.util.Map;

/**
 * One way for a series of games to go on after one has ended. It holds whatever carries over.
 *
 * @param <D> the deal of the next game
 */
public interface Sequel<D> {
  /** The word that picks it, such as "next". */
  String name();

  /** What it is called on the result screen. */
  String label();

  /**
   * The settings that a form asks for first. If the first sequel asks for none, the series is
   * planned: Enter goes on, in a pipe too, and the next seed follows from the last.
   */
  List<String> asked();

  /** The settings that differ from those that the last game began with; an empty one is none. */
  default Map<String, String> settings() {
    return Map.of();
  }

  /**
   * Deals the next game.
   *
   * @throws Fault if a setting is wrong
   */
  D deal(Settings settings, Chance chance, Attachments attachments);

  /** Moves that are played in it at once. */
  default List<String> opening() {
    return List.of();
  }
}
