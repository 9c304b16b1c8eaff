package arcade.lingo.internal.rules;

/**
 * The ways to play. All guess a word alike; they differ in who guesses next and what a word earns.
 */
public enum Format {
  CLASSIC,
  SHOW,
  FINAL
}
