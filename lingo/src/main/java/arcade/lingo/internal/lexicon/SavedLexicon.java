package arcade.lingo.internal.lexicon;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import arcade.lingo.internal.lists.WordList;
import arcade.lingo.internal.words.Language;
import arcade.lingo.internal.words.Spelling;
import arcade.spi.Attachments;
import com.google.common.base.Strings;
import java.util.List;
import java.util.Optional;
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

  /** Attaches the files that the settings name. */
  public static SavedLexicon of(WordSettings words, Attachments attachments) {
    return new SavedLexicon(
        words.spelling().accents(),
        Strings.emptyToNull(words.spelling().language().tag()),
        attach(words.dictionary(), attachments),
        words.guesses(),
        attach(words.guessFile(), attachments));
  }

  /** The lexicon of a game that was dealt these words. */
  public Lexicon open(Attachments attachments, List<String> dealt) {
    return new Lexicon(
        new Spelling(new Language(Strings.nullToEmpty(language)), spelling),
        guesses,
        Optional.ofNullable(dictionary).map(key -> () -> attachments.get(key).lines().toList()),
        () -> attachments.get(requireNonNull(guessFile)).lines().toList(),
        dealt);
  }

  private static @Nullable String attach(Optional<WordList> list, Attachments attachments) {
    return list.isEmpty() ? null : attachments.put(String.join("\n", list.get().words()) + "\n");
  }
}
