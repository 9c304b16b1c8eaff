package arcade.kit.lists;

/** What a game needs of a list. */
public enum Wanted {
  /** Entries as they are written. */
  PHRASES,
  /** Single words, without the notes and the articles that stand beside them. */
  WORDS
}
