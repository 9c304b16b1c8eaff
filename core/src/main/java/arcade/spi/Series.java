package arcade.spi;

import java.util.List;

/** A {@link State} after whose end another game carries on. */
public interface Series {
  /**
   * The ways to go on from this end, the usual one first. The game then never offers itself again,
   * unless they are all sidelines.
   */
  List<Sequel> sequels();
}
