package arcade.spi;

import java.util.List;
import java.util.Map;

/** One way for a {@link Series} to go on. It holds whatever carries over. */
public interface Sequel {
  /** The word that picks it, such as "next". */
  String name();

  /** What it is called on the result screen. */
  String label();

  /** The settings that a form asks for first; with none, there is no form. */
  default List<String> asked() {
    return List.of();
  }

  /**
   * Whether it was planned ahead: Enter takes it, in a pipe too, and its seed follows from the
   * last.
   */
  default boolean isPlanned() {
    return false;
  }

  /** Whether it only stands beside "Play again", and so makes no series. */
  default boolean isSideline() {
    return false;
  }

  /** The settings that differ from those that the last game began with; an empty one is none. */
  default Map<String, String> settings() {
    return Map.of();
  }

  /**
   * Deals the next game, as {@link Game#deal} would.
   *
   * @throws Fault if a setting is wrong
   */
  Record deal(Settings settings, Chance chance, Attachments attachments);

  /** Moves that are played in it at once. */
  default List<String> opening() {
    return List.of();
  }
}
