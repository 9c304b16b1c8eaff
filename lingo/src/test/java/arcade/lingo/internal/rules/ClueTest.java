package arcade.lingo.internal.rules;

import static arcade.lingo.internal.rules.Words.word;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.lingo.internal.classic.Clue;
import arcade.lingo.internal.solver.Feedback;
import arcade.lingo.internal.view.Lines;
import arcade.lingo.internal.words.Word;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The marks that a guess gets. */
final class ClueTest {
  @ParameterizedTest
  @CsvSource({
    "apple, panda, YY---",
    "those, geese, ---GG",
    "dread, added, YY-YG",
    "apple, aroma, G----",
    "skill, label, Y---G",
    "crane, crane, GGGGG"
  })
  void repeatedLettersAreMarkedOnlyWhileCopiesAreLeft(String secret, String guess, String marks) {
    assertThat(marks(Clue.of(word(secret), word(guess)))).isEqualTo(marks);
  }

  @Test
  void tilesAreThreeColumnsEach() {
    assertThat(Lines.tiles(Clue.of(word("curve"), word("crane")), false))
        .hasToString("[C] (R)  A   N  [E]\n");
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
  void theSolversCodeIsThatOfCrossingOffLetters(int length) {
    Random random = new Random(length);
    for (int trial = 0; trial < 3_000; trial++) {
      Word secret = Words.random(random, 4, length);
      Word guess = Words.random(random, 4, length);
      Clue clue = Clue.of(secret, guess);
      assertThat(Feedback.code(secret, guess))
          .as("%s at %s", guess, secret)
          .isEqualTo(Feedback.code(clue));
      assertThat(clue.solves()).isEqualTo(secret.equals(guess));
    }
  }

  @Test
  void keepingRightPlacesIgnoresTheOtherMarks() {
    Clue clue = Clue.of(word("curve"), word("crane"));
    assertThat(clue.keepsRightPlaces(word("cause"))).isTrue();
    assertThat(clue.keepsRightPlaces(word("curvy"))).isFalse();
  }

  private static String marks(Clue clue) {
    return IntStream.range(0, clue.guess().length())
        .mapToObj(
            place ->
                switch (clue.mark(place)) {
                  case RIGHT_PLACE -> "G";
                  case ELSEWHERE -> "Y";
                  case ABSENT -> "-";
                })
        .collect(joining());
  }
}
