package arcade.lingo.internal.lexicon;

import java.util.List;
import java.util.function.Supplier;

/** What is accepted besides the secrets. */
public enum Guesses {
  /** The built-in English words. */
  BUILTIN,
  /** Nothing more. */
  DICTIONARY,
  /** Any five letters. */
  ANY,
  /** The words of a file. */
  FILE;

  /** The words worth trying; where anything is accepted, the built-in ones. */
  List<String> words(Supplier<List<String>> file) {
    return switch (this) {
      case BUILTIN, ANY -> BuiltIn.guesses();
      case DICTIONARY -> List.of();
      case FILE -> file.get();
    };
  }
}
