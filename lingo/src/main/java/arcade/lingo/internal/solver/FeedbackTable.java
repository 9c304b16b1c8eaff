package arcade.lingo.internal.solver;

import arcade.lingo.internal.clues.Feedback;
import arcade.lingo.internal.clues.Word;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The feedback of every guess on every secret. Both go by index, and the secrets are the first of
 * the guesses, so that a secret's index is also its index as a guess.
 */
final class FeedbackTable {
  private final Word[] guesses;
  private final Map<Long, byte[]> placesByLetter = new HashMap<>();
  private final byte[][] rows;

  FeedbackTable(List<Word> secrets, List<Word> otherGuesses) {
    Set<Word> taken = new HashSet<>(secrets);
    guesses =
        Stream.concat(secrets.stream(), otherGuesses.stream().filter(word -> !taken.contains(word)))
            .toArray(Word[]::new);
    rows = secrets.stream().map(this::computeRow).toArray(byte[][]::new);
  }

  int secretCount() {
    return rows.length;
  }

  int guessCount() {
    return guesses.length;
  }

  Word word(int index) {
    return guesses[index];
  }

  /** One secret's feedback codes, by guess, as unsigned bytes. */
  byte[] row(int secret) {
    return rows[secret];
  }

  /** The feedback on a guess if any of the words, a secret or not, were the secret. */
  int feedback(int word, int guess) {
    return word < rows.length
        ? Byte.toUnsignedInt(rows[word][guess])
        : Feedback.code(guesses[word], guesses[guess]);
  }

  /** Builds a row a letter at a time, so that the inner loop is two lookups and an addition. */
  private byte[] computeRow(Word secret) {
    byte[] row = new byte[guesses.length];
    for (int place = 0; place < Word.LENGTH; place++) {
      if (secret.isFirstCopy(place)) {
        int inSecret = secret.placesOf(secret.key(place));
        int[] shares = new int[1 << Word.LENGTH];
        Arrays.setAll(shares, inGuess -> Feedback.share(inSecret, inGuess));
        byte[] places = placesByLetter.computeIfAbsent(secret.key(place), this::placesInGuesses);
        for (int guess = 0; guess < row.length; guess++) {
          row[guess] = (byte) (row[guess] + shares[places[guess]]);
        }
      }
    }
    return row;
  }

  private byte[] placesInGuesses(long letter) {
    byte[] places = new byte[guesses.length];
    for (int guess = 0; guess < places.length; guess++) {
      places[guess] = (byte) guesses[guess].placesOf(letter);
    }
    return places;
  }
}
