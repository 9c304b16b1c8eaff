package arcade.lingo.internal.lexicon;

import static java.util.stream.Collectors.groupingBy;

import arcade.lingo.internal.clues.Letter;
import arcade.lingo.internal.clues.Spelling;
import arcade.lingo.internal.clues.Word;
import com.google.common.base.Suppliers;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;

/** The words of a game. Each list is loaded when it is first needed, so a game starts at once. */
public final class Lexicon {
  private final Spelling spelling;
  private final Guesses accepted;
  private final Supplier<List<Word>> secrets;
  private final Supplier<Map<Long, List<Word>>> secretsByFirstLetter;
  private final Supplier<List<Word>> guesses;

  Lexicon(
      Spelling spelling,
      Supplier<Iterable<String>> secretList,
      Guesses accepted,
      Supplier<List<String>> guessFile) {
    this.spelling = spelling;
    this.accepted = accepted;
    secrets = Suppliers.memoize(() -> sorted(List.of(), secretList.get()));
    secretsByFirstLetter =
        Suppliers.memoize(() -> secrets.get().stream().collect(groupingBy(word -> word.key(0))));
    guesses = Suppliers.memoize(() -> sorted(secrets.get(), accepted.words(guessFile)));
  }

  /** How text is read as words. */
  public Spelling spelling() {
    return spelling;
  }

  /** Every word that could be a secret, sorted. */
  public List<Word> secrets() {
    return secrets.get();
  }

  /** The secrets that start with a letter, sorted. */
  public List<Word> secrets(Letter first) {
    return secretsByFirstLetter.get().getOrDefault(first.key(), List.of());
  }

  /** The secrets and the other words that a computer may try, sorted. */
  public List<Word> guesses() {
    return guesses.get();
  }

  /** Whether a word may be guessed. */
  public boolean accepts(Word word) {
    return accepted == Guesses.ANY || Collections.binarySearch(guesses(), word) >= 0;
  }

  private List<Word> sorted(List<Word> some, Iterable<String> more) {
    SortedSet<Word> words = new TreeSet<>(some);
    more.forEach(text -> words.add(spelling.known(text)));
    return List.copyOf(words);
  }
}
