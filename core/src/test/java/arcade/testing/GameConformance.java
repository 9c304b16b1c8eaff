package arcade.testing;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.internal.play.Match;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.DataFolder;
import arcade.internal.saves.SaveFormat;
import arcade.internal.saves.SavedGame;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.LayeredSettings;
import arcade.spi.Chance;
import arcade.spi.Input;
import arcade.spi.Plugin;
import arcade.spi.Standing;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Text;
import arcade.testing.internal.TestArcade;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The contract that every game must keep. Extend this in a game's tests, and say what a player
 * might type.
 */
public abstract class GameConformance {
  private static final int SEEDS = 12;
  private static final int MOST_LINES = 20_000;
  private static final List<String> JUNK =
      List.of(
          "",
          " ",
          "?!",
          ":",
          ":nonsense",
          ":nonsense 1",
          "-1",
          "1.5",
          "9".repeat(40),
          "%s%n",
          "\0",
          "\033[2J",
          "\uD83D\uDE00",
          "\uD83D",
          "x".repeat(4096));

  private final Plugin plugin;
  private final List<Map<String, String>> variants;

  /**
   * Tests a plugin.
   *
   * @param variants the settings to play under, each by name as on the command line
   */
  protected GameConformance(Plugin plugin, List<Map<String, String>> variants) {
    this.plugin = plugin;
    this.variants = variants;
  }

  /** A line that a person might type now. It may be refused, as long as some lines are moves. */
  protected abstract String anyLine(State<?> state, Random random);

  /**
   * Whole words that the view must not hold yet, given the game's deal. By default there is none.
   */
  protected List<String> secrets(Record deal, State<?> state) {
    return List.of();
  }

  @Test
  final void randomPlayEndsWithAStandingForEachParticipant(@TempDir Path folder) {
    for (Trial trial : trials(folder)) {
      trial.play(() -> {});
      State<?> end = trial.match.state();
      assertThat(((Status.Over) end.status()).standings())
          .as("%s", trial)
          .extracting(Standing::name)
          .containsExactlyInAnyOrderElementsOf(end.participants());
    }
  }

  @Test
  final void theSameSeedGivesTheSameTranscript(@TempDir Path folder) {
    assertThat(transcripts(folder)).isEqualTo(transcripts(folder));
  }

  @Test
  final void junkNeverThrowsOrChangesTheState(@TempDir Path folder) {
    for (Trial trial : trials(folder)) {
      trial.play(
          () -> {
            State<?> state = trial.match.state();
            String before = looks(state);
            if (state.status() instanceof Status.Turn) {
              for (String junk : JUNK) {
                state
                    .split(junk.strip())
                    .forEach(input -> assertThat(state.read(input)).isNotNull());
              }
            }
            assertThat(looks(state)).as("%s", trial).isEqualTo(before);
          });
    }
  }

  @Test
  final void aMoveLeavesTheEarlierStateAsItWas(@TempDir Path folder) {
    for (Trial trial : trials(folder)) {
      State<?> start = trial.match.state();
      String before = looks(start);
      trial.play(() -> {});
      assertThat(looks(start)).as("%s", trial).isEqualTo(before);
    }
  }

  @Test
  final void noViewGivesASecretAway(@TempDir Path folder) {
    for (Trial trial : trials(folder)) {
      trial.play(
          () -> {
            State<?> state = trial.match.state();
            for (String secret : secrets((Record) trial.saved().setup().deal(), state)) {
              assertThat(looks(state) + state.view())
                  .as("%s", trial)
                  .doesNotContainPattern("(?iU)(?<!\\w)" + Pattern.quote(secret) + "(?!\\w)");
            }
          });
    }
  }

  @Test
  final void everyScreenFitsTheTerminal(@TempDir Path folder) {
    for (Trial trial : trials(folder)) {
      trial.play(
          () -> {
            Text screen = trial.match.state().view().screen();
            assertThat(screen.width()).as("width in %s", trial).isLessThanOrEqualTo(80);
            assertThat(screen.height()).as("height in %s", trial).isLessThanOrEqualTo(18);
          });
    }
  }

  @Test
  final void theGameReloadsAtEveryMove(@TempDir Path folder) {
    for (Trial trial : trials(folder)) {
      trial.play(
          () ->
              assertThat(looks(trial.reloaded().state()))
                  .as("%s", trial)
                  .isEqualTo(looks(trial.match.state())));
    }
  }

  private List<String> transcripts(Path folder) {
    return trials(folder).stream().map(trial -> trial.play(() -> {})).toList();
  }

  private static String looks(State<?> state) {
    return state.view().plain().above(state.view().screen()).toString() + state.status();
  }

  private List<Trial> trials(Path folder) {
    Catalog catalog = new Catalog(List.of(plugin), Set.of());
    InstalledGame game = catalog.games().get(0);
    List<Trial> trials = new ArrayList<>();
    for (Map<String, String> variant : variants) {
      LayeredSettings settings =
          new Configuration(
                  variant,
                  Map.of(),
                  catalog.sections(),
                  TestArcade.alone(plugin, folder).environment())
              .settings(game.section());
      for (int seed = 0; seed < SEEDS; seed++) {
        trials.add(new Trial(game, settings, seed, folder));
      }
    }
    return trials;
  }

  /** One game of random play. */
  private final class Trial {
    private final InstalledGame game;
    private final DataFolder data;
    private final Match match;
    private final Random random;

    Trial(InstalledGame game, LayeredSettings settings, int seed, Path folder) {
      this.game = game;
      data = new DataFolder(folder);
      match = Match.deal(game, settings, Integer.toString(seed), data);
      random = Chance.of(Integer.toString(seed)).stream("typing");
    }

    /**
     * Plays to the end, runs the check at the start and after each move, and returns the output.
     */
    String play(Runnable check) {
      StringBuilder transcript = new StringBuilder(looks(match.state()));
      check.run();
      for (int lines = 0; match.state().status() instanceof Status.Turn turn; lines++) {
        assertThat(lines).as("lines typed before the end of %s", this).isLessThan(MOST_LINES);
        Optional<String> move = match.computerMove(turn).or(this::typedMove);
        if (move.isPresent()) {
          transcript.append(match.apply(move.get()).transcript());
          check.run();
        }
      }
      return transcript.toString();
    }

    private Optional<String> typedMove() {
      State<?> state = match.state();
      return state.split(anyLine(state, random)).stream()
          .limit(1)
          .map(state::read)
          .filter(Input.Move.class::isInstance)
          .map(input -> ((Input.Move) input).notation())
          .findFirst();
    }

    SavedGame saved() {
      return match.toSaved(Instant.EPOCH);
    }

    Match reloaded() {
      Path file = data.root().resolve("saved.json");
      try {
        match.attachments().save();
        Files.writeString(file, SaveFormat.write(saved()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return Match.restore(game, SaveFormat.read(file), file, data);
    }

    @Override
    public String toString() {
      return "seed "
          + saved().setup().seed()
          + " with "
          + saved().setup().flags()
          + " after "
          + saved().moves();
    }
  }
}
