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
  @CsvSource({
    "VIEW, the view",
    "NEWS, the news",
    "ASIDE, the news",
    "TRANSCRIPT, the transcript",
    "SCENE, the reveal",
    "SPEECH, the speech",
    "REPLY, the replies"
  })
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

  @Test
  void aGameThatRanksNobodyFails() {
    assertThatThrownBy(
            () ->
                checks(Dice.Flaw.NO_STANDINGS)
                    .randomPlayEndsWithAStandingForEachParticipant(folder))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("Ann");
  }

  @Test
  void aGameWithChanceOfItsOwnFails() {
    assertThatThrownBy(() -> checks(Dice.Flaw.UNSEEDED).theSameSeedGivesTheSameTranscript(folder))
        .isInstanceOf(AssertionError.class);
  }

  @Test
  void aGameThatThrowsAtJunkFails() {
    assertThatThrownBy(() -> checks(Dice.Flaw.JUNK_THROWS).junkNeverThrowsOrChangesTheState(folder))
        .hasMessage("a bad bug");
  }

  @Test
  void aGameThatChangesAnEarlierStateFails() {
    assertThatThrownBy(() -> checks(Dice.Flaw.MUTABLE).aMoveLeavesTheEarlierStateAsItWas(folder))
        .isInstanceOf(AssertionError.class);
  }

  @Test
  void aGameThatLosesSomethingInASaveFails() {
    assertThatThrownBy(() -> checks(Dice.Flaw.FORGETFUL_DEAL).theGameReloadsAtEveryMove(folder))
        .isInstanceOf(AssertionError.class);
  }

  private static GameConformance checks(Dice.Flaw flaw) {
    return new DiceChecks(flaw) {};
  }
}
