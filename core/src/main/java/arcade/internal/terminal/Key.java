package arcade.internal.terminal;

import com.google.common.base.CharMatcher;

/** One event at a terminal. */
public sealed interface Key {
  /** A character. */
  record Typed(char character) implements Key {}

  /** Text that came all at once, with its line ends and tabs. */
  record Pasted(String text) implements Key {
    /** Whether it has several lines or cells. */
    public boolean isList() {
      return CharMatcher.anyOf("\n\t").matchesAnyOf(text.strip());
    }
  }

  /** A key that is no character, or something else that ends a wait. */
  enum Named implements Key {
    ENTER,
    TAB,
    BACKSPACE,
    DELETE,
    ESCAPE,
    UP,
    DOWN,
    LEFT,
    RIGHT,
    HOME,
    END,
    PAGE_UP,
    PAGE_DOWN,
    /** Ctrl-W. */
    ERASE_WORD,
    /** Ctrl-U. */
    ERASE_LINE,
    /** Ctrl-R. */
    UNDO,
    /** Ctrl-D. */
    END_OF_INPUT,
    /** Ctrl-V, where the terminal passes it on and pastes nothing. */
    PASTE_WISH,
    /** What a terminal that can tell puts before a paste. */
    PASTE_START,
    /** And after it. */
    PASTE_END,
    /** A key that has no use here. */
    OTHER,
    /** Ctrl-L, a resize, or a return from Ctrl-Z. */
    REDRAW,
    /** The wait ran out. */
    NONE,
    /** The terminal is gone. */
    CLOSED
  }
}
