package arcade.spi;

/** A {@link View} whose picture may be too tall for its room. */
public interface Scrolling {
  /** Whether it is scrolled now, and so need not fit. */
  boolean scrolls();

  /** Whether any view is. */
  static boolean scrolls(View view) {
    return view instanceof Scrolling scrolling && scrolling.scrolls();
  }
}
