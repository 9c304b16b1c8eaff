package arcade.lingo.internal.words;

import static arcade.lingo.internal.rules.Words.word;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading text as tiles. */
final class SpellingTest {
  @ParameterizedTest
  @CsvSource({
    "e\u0301le\u0300ve, ÉLÈVE",
    "größe, GRÖßE",
    "книга, КНИГА",
    "λόγος, ΛΌΓΟΣ",
    "İzmir, IZMIR"
  })
  void aLetterWithItsAccentsIsOneTileInAnyCase(String typed, String shown) {
    assertThat(word(typed).shown()).isEqualTo(shown);
    assertThat(word(typed)).isEqualTo(word(shown)).hasSameHashCodeAs(word(shown));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "thirteenletter", "don't", "ab de", "12345", "\u0301abcde"})
  void anythingElseIsNoWord(String typed) {
    assertThat(Spelling.EXACT.word(typed)).isEmpty();
  }

  @Test
  void accentsCountUnlessTheyAreIgnored() {
    assertThat(word("eleve")).isNotEqualTo(word("élève"));
    Spelling ignoring = new Spelling(Language.NONE, Spelling.Accents.IGNORING_ACCENTS);
    assertThat(ignoring.word("eleve")).isEqualTo(ignoring.word("ÉLÈVE"));
  }

  @Test
  void aTurkishLocaleChangesNothing() {
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      assertThat(word("IGLOO").spelling()).isEqualTo("igloo");
      assertThat(word("igloo").shown()).isEqualTo("IGLOO");
    } finally {
      Locale.setDefault(usual);
    }
  }
}
