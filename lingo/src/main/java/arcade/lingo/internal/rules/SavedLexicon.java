package arcade.lingo.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import arcade.lingo.internal.words.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * A lexicon as a deal holds it, with the user's files attached.
 *
 * @param language its tag; null if none was named
 * @param dictionary the key of the secrets; null for the built-in ones
 * @param guessFile the key of the accepted guesses, if they came from a file
 */
public record SavedLexicon(
    Spelling.Accents spelling,
    @Nullable String language,
    @Nullable String dictionary,
    Guesses guesses,
    @Nullable String guessFile) {
  /** Checks that nothing is missing. */
  public SavedLexicon {
    requireNonNull(spelling);
    checkArgument((requireNonNull(guesses) == Guesses.FILE) == (guessFile != null));
  }
}
