package arcade.lingo.internal.words.lists;

import arcade.lingo.internal.words.Challenge;
import arcade.lingo.internal.words.Language;
import java.util.List;

/** Where a game's secrets come from. */
public sealed interface WordSource {
  /** The words that a seed draws from, sorted. */
  List<String> pool();

  /** All the built-in secrets of some lengths, which a deal need not list. */
  record Standard(Language language, Lengths lengths) implements WordSource {
    @Override
    public List<String> pool() {
      return lengths.all().stream()
          .flatMap(length -> BuiltIn.pool(language, length).stream())
          .sorted()
          .toList();
    }
  }

  /** Some of the built-in words: the easy ones, or those that have a meaning. */
  record Chosen(List<String> pool) implements WordSource {}

  /** A list of the user's. */
  record Own(WordList list) implements WordSource {
    @Override
    public List<String> pool() {
      return list.words();
    }
  }

  /** The one word of a challenge. */
  record Code(Challenge challenge) implements WordSource {
    @Override
    public List<String> pool() {
      return List.of(challenge.word());
    }
  }
}
