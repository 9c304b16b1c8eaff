package arcade.lingo.internal.classic;

/** How well a computer plays, from weakest to strongest. Saved games hold these names. */
public enum Level {
  EASY,
  CASUAL,
  MEDIUM,
  EXPERT
}
