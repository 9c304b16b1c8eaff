package arcade.internal.frontend.live;

import arcade.internal.terminal.Terminal;
import java.time.Duration;

/**
 * Something on a live screen that keys change: immutable, with an update and a view.
 *
 * @param <M> the implementing class
 */
interface Model<M extends Model<M>> {

  /** How long to wait for a key before an update without one. */
  Duration patience();

  /** Whether it takes a paste whole, and not as keys. */
  default boolean takesPaste() {
    return false;
  }

  M update(Event event);

  Frame view(Terminal.Size size);

  /** Whether it wants no more keys. */
  boolean isDone();
}
