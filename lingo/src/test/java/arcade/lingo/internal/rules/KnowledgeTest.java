package arcade.lingo.internal.rules;

import static arcade.lingo.internal.rules.Words.after;
import static arcade.lingo.internal.rules.Words.word;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.lingo.internal.classic.Clue;
import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.view.Lines;
import arcade.lingo.internal.view.Result;
import arcade.lingo.internal.words.Word;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the clues add up to. */
final class KnowledgeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      cynic | cecum       | candy | the word has at least two Cs
      crane | crust       | brain | letter 1 is C
      crane | crust       | cabin | letter 2 is R
      crane | crust       | cross | the word has no S
      crane | cabin crust | cabin | letter 2 is R; the word has no B; the word has no I; letter 5 is not N
      crane | cabin       | canoe | letter 2 is not A
      crane | creep       | creme | the word has exactly one E
      crane | cabin clang | cavil | letter 2 is not A; the word has no I; the word has at least one N; the word has no L; letter 3 is A; letter 4 is N
      eerie | ember eerie | empty | the word has no M; the word has at least two Es; the word has at least one R; letter 2 is E; letter 3 is R; letter 4 is I; letter 5 is E
      """)
  void whatAWordBreaksIsSaidOnce(String secret, String guesses, String word, String broken) {
    assertThat(Lines.facts(Fact.brokenBy(word(word), after(secret, guesses.split(" ", -1)))))
        .isEqualTo(broken);
  }

  @Test
  void aWordFitsJustWhenItBreaksNothing() {
    Random random = new Random(2);
    for (int trial = 0; trial < 20_000; trial++) {
      Word secret = Words.random(random, 3);
      Word other = Words.random(random, 3);
      Knowledge known = Knowledge.of(secret).and(Clue.of(secret, Words.random(random, 4)));
      assertThat(known.fits(secret)).isTrue();
      assertThat(Fact.brokenBy(other, known).isEmpty())
          .as("%s with %s", other, known)
          .isEqualTo(known.fits(other));
    }
  }

  @Test
  void theHistogramTellsAFifthGuessFromAMiss() {
    assertThat(
            Result.histogram(
                List.of(
                    after("crane", "crane"),
                    after("crane", "fjord", "fjord", "fjord", "fjord", "crane"),
                    after("crane", "fjord", "fjord", "fjord", "fjord", "fjord"))))
        .hasToString("{1=1, 2=0, 3=0, 4=0, 5=1, missed=1}");
  }
}
