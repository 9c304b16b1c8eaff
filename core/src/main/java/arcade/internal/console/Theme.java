package arcade.internal.console;

import arcade.spi.Style;

/** The colours of the styles. */
enum Theme {
  STANDARD("30;42", "30;43", "32"),
  /** Blue against orange, which people with any common colour blindness can tell apart. */
  HIGH_CONTRAST("38;5;16;48;5;208", "38;5;16;48;5;117", "38;5;208");

  private final String good;
  private final String near;
  private final String marked;

  Theme(String good, String near, String marked) {
    this.good = good;
    this.near = near;
    this.marked = marked;
  }

  /** The characters between the escape sequences that set and reset the style's colour. */
  String paint(Style style, String characters) {
    String attributes =
        switch (style) {
          case PLAIN -> "";
          case HEADING -> "1";
          case MUTED -> this == STANDARD ? "2" : "";
          case RIGHT_PLACE, COMPLETE -> good;
          case ELSEWHERE -> near;
          case ABSENT -> "97;100";
          case MARKED -> marked;
          case NEWEST -> "1;7";
          case WARNING -> this == STANDARD ? "33" : "1";
        };
    return attributes.isEmpty() ? characters : "\033[" + attributes + "m" + characters + "\033[0m";
  }
}
