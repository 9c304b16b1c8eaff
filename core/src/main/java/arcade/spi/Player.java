package arcade.spi;

import java.util.Random;

/**
 * A computer player.
 *
 * @param <V> what it may see
 */
@FunctionalInterface
public interface Player<V extends View> {
  /** What it types, which is checked like a person's input. All its chance is in {@code random}. */
  String choose(V view, Random random);
}
