package arcade.lingo.internal.rules;

/** What is accepted besides the secrets. Where that has no word of a length, anything is. */
public enum Guesses {
  /** The language's built-in words. */
  BUILTIN,
  /** Nothing more. */
  DICTIONARY,
  /** Any letters. */
  ANY,
  /** The words of a file. */
  FILE
}
