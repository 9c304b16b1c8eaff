package arcade.testing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.dice.Dice;
import arcade.dice.DiceChecks;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each check fails a game that has the flaw that it looks for. */
final class GameConformanceTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"VIEW, the view", "NEWS, the news", "ASIDE, the news", "TRANSCRIPT, the transcript"})
  void aSecretIsFoundWhereverItLeaks(Dice.Flaw flaw, String where) {
    assertThatThrownBy(() -> checks(flaw).noSeatIsShownOrToldASecret(folder))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(where);
  }

  @Test
  void aGameThatAppliesAnyMoveFails() {
    assertThatThrownBy(() -> checks(Dice.Flaw.ANY_MOVE).anIllegalMoveIsRejected(folder))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("illegal move");
  }

  @ParameterizedTest
  @EnumSource(names = {"WIDE_SCREEN", "TALL_SCENE"})
  void aScreenThatOverflowsFails(Dice.Flaw flaw) {
    assertThatThrownBy(() -> checks(flaw).everyScreenFitsItsWindow(folder))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("width=80, height=18");
  }

  private static GameConformance checks(Dice.Flaw flaw) {
    return new DiceChecks(flaw) {};
  }
}
