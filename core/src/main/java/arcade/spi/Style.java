package arcade.spi;

/** What a span of text means. The host picks its colour, so the text must be clear without one. */
public enum Style {
  /** Ordinary text. */
  PLAIN,
  /** A title, or whoever is to move. */
  HEADING,
  /** Detail that can be overlooked. */
  MUTED,
  /** What explains how things look. A screen reader is spared it. */
  LEGEND,
  /** A letter in the right place. */
  RIGHT_PLACE,
  /** A letter that belongs elsewhere. */
  ELSEWHERE,
  /** A letter that is not in the word. */
  ABSENT,
  /** A marked cell or a called ball. */
  MARKED,
  /** The latest mark. */
  NEWEST,
  /** A cell of a complete line or pattern. */
  COMPLETE,
  /** A refusal or a warning. */
  WARNING,
  /** A piece that brings bad luck, such as a red ball. */
  ALARM
}
