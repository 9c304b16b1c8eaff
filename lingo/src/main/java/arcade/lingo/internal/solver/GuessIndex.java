package arcade.lingo.internal.solver;

import arcade.lingo.internal.words.Word;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Words to guess, laid out so that one secret's feedback on all of them is a few sums of arrays,
 * which the processor adds many entries at a time.
 *
 * <p>Codes are kept to 16 bits. Past ten letters two can then coincide, which at worst makes a
 * guess look a little worse than it is.
 */
final class GuessIndex {
  /** Bounds the memory of the kept shares, whatever the alphabet. */
  private static final int MOST_KEPT_ENTRIES = 12_000_000;

  private final List<Word> words;
  private final Map<Long, char[]> placesByLetter = new ConcurrentHashMap<>();
  private final Map<Long, char[]> keptShares = new ConcurrentHashMap<>();

  /** An index of words that are sorted. */
  GuessIndex(List<Word> words) {
    this.words = words;
  }

  int size() {
    return words.size();
  }

  Word word(int index) {
    return words.get(index);
  }

  int indexOf(Word word) {
    return Collections.binarySearch(words, word);
  }

  /** The feedback on each guess, if this were the secret. */
  char[] row(Word secret) {
    char[] row = new char[words.size()];
    for (int place = 0; place < secret.length(); place++) {
      if (secret.isFirstCopy(place)) {
        add(row, shares(secret.key(place), secret.placesOf(secret.key(place))));
      }
    }
    return row;
  }

  private static void add(char[] row, char[] shares) {
    for (int guess = 0; guess < row.length; guess++) {
      row[guess] += shares[guess];
    }
  }

  /** What a letter, in these places of the secret, adds to the feedback on each guess. */
  private char[] shares(long letter, int inSecret) {
    long key = (letter << Word.LONGEST) | inSecret;
    char[] shares = keptShares.get(key);
    if (shares == null) {
      char[] places = placesByLetter.computeIfAbsent(letter, this::placesInGuesses);
      char[] byPlaces = new char[1 << words.get(0).length()];
      for (int inGuess = 0; inGuess < byPlaces.length; inGuess++) {
        byPlaces[inGuess] = (char) Feedback.share(inSecret, inGuess);
      }
      shares = new char[places.length];
      for (int guess = 0; guess < places.length; guess++) {
        shares[guess] = byPlaces[places[guess]];
      }
      // A letter that a secret has more than once is seldom in the same places again.
      if (Integer.bitCount(inSecret) == 1 && keptShares.size() < MOST_KEPT_ENTRIES / words.size()) {
        keptShares.put(key, shares);
      }
    }
    return shares;
  }

  private char[] placesInGuesses(long letter) {
    char[] places = new char[words.size()];
    for (int guess = 0; guess < places.length; guess++) {
      places[guess] = (char) words.get(guess).placesOf(letter);
    }
    return places;
  }
}
