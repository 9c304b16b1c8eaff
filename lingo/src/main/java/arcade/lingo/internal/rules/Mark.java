package arcade.lingo.internal.rules;

import arcade.lingo.internal.words.Letter;
import arcade.spi.Style;
import arcade.spi.Text;

/** What a guess shows about one of its letters, from worst to best. */
public enum Mark {
  /** The word has no further copy of the letter. */
  ABSENT(Style.ABSENT, " ", " "),
  /** The letter belongs in another place. */
  ELSEWHERE(Style.ELSEWHERE, "(", ")"),
  /** The letter is in the right place. */
  RIGHT_PLACE(Style.RIGHT_PLACE, "[", "]");

  private final Style style;
  private final String before;
  private final String after;

  Mark(Style style, String before, String after) {
    this.style = style;
    this.before = before;
    this.after = after;
  }

  /** How a tile with this mark is shown. */
  public Style style() {
    return style;
  }

  /** A line with one more tile, three columns wide, that shows this mark. */
  public Text appendTile(Text line, Letter letter) {
    return line.plus(style, before + letter.tile() + after);
  }
}
