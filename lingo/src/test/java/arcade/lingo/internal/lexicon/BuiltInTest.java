package arcade.lingo.internal.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The English lists. */
final class BuiltInTest {
  @Test
  void everySecretIsAnAcceptedWordAndComesOnce() {
    assertThat(BuiltIn.secrets()).hasSizeGreaterThanOrEqualTo(2000).doesNotHaveDuplicates();
    assertThat(Set.copyOf(BuiltIn.guesses()).containsAll(BuiltIn.secrets())).isTrue();
    assertThat(BuiltIn.guesses()).allMatch(word -> word.matches("[a-z]{5}"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"books", "boxes", "tries", "walks", "fjeld"})
  void pluralsAndRareWordsAreGuessesButNoSecrets(String word) {
    assertThat(BuiltIn.guesses()).contains(word);
    assertThat(BuiltIn.secrets()).doesNotContain(word);
  }

  @Test
  void bothSpellingsAreAccepted() {
    assertThat(BuiltIn.guesses()).contains("color", "odour", "fibre", "fiber");
  }
}
