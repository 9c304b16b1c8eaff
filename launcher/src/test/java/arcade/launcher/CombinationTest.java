package arcade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.GameTool;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.Header;
import arcade.internal.saves.SaveFormat;
import arcade.internal.saves.SavedGame;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plays seeded mixes of every option that the games declare, through the real host. Every other mix
 * is played in a {@link MadeUpLanguage}, and every fifth to a screen reader. For a longer run, give
 * {@code -Dmixes=3000}.
 */
final class CombinationTest {
  private static final int MIXES = Integer.getInteger("mixes", 60);
  private static final int MOST_SITTINGS = 80;

  /** Seeds that have found a fault in a long run. */
  private static final int[] ONCE_FAULTY = {297, 372, 487, 1216, 1417, 1501};

  /** Escapes, boxes, blanks, marks and tiles, none of which a screen reader can say. */
  private static final Pattern DRAWN = Pattern.compile("[\033\u2500-\u25FF]|_ _| XX |\\[\\w]|##");

  @BeforeAll
  static void translate() throws IOException, URISyntaxException {
    MadeUpLanguage.install();
  }

  static Stream<Mix> mixes() {
    List<InstalledGame> games = new Catalog(Catalog.onClassPath(), Set.of()).games();
    return IntStream.concat(IntStream.range(0, MIXES), IntStream.of(ONCE_FAULTY))
        .distinct()
        .boxed()
        .flatMap(seed -> games.stream().map(game -> Mix.draw(game, seed)));
  }

  static boolean wasOnceFaulty(int seed) {
    return Ints.contains(ONCE_FAULTY, seed);
  }

  @ParameterizedTest
  @ValueSource(strings = {"lingo", "bingo"})
  void fourMixesInFiveMustPlayAndSomeMustNot(String game) {
    List<Mix> all = mixes().filter(mix -> mix.game().id().equals(game)).toList();
    assertThat(all)
        .filteredOn(mix -> mix.culprits().isEmpty())
        .hasSizeBetween((4 * all.size() + 4) / 5, all.size() - 1);
  }

  @ParameterizedTest
  @MethodSource("mixes")
  void aMixPlaysToItsEndOrIsRefusedAsForeseen(Mix mix, @TempDir Path folder) throws IOException {
    TestArcade arcade = SampleFiles.arcade(folder);
    boolean isMadeUp = mix.seed() % 2 == 1;
    boolean isSpoken = mix.seed() % 5 == 0;
    arcade.config(
        "arcade { messages = %s, screen-reader = %s }"
            .formatted(isMadeUp ? MadeUpLanguage.TAG : "en", isSpoken));
    List<Run> runs = new ArrayList<>();
    Run first = arcade.run(mix.arguments());
    if (!mix.culprits().isEmpty()) {
      assertThat(first.out()).as("what %s printed before %s", mix, first.err()).isEmpty();
      assertThat(first.fault())
          .as("the refusal of %s", mix)
          .containsAnyOf(mix.culprits().stream().map(name -> "--" + name).toArray(String[]::new));
      return;
    }
    assertThat(first.status()).as("the status of %s, with: %s", mix, first.err()).isZero();
    Typist typist = new Typist(mix.random());
    Optional<SavedGame> saved = saved(arcade);
    for (int sitting = 0; !isOver(arcade); sitting++) {
      assertThat(sitting).as("sittings at %s", mix).isLessThan(MOST_SITTINGS);
      saved.ifPresent(typist::learn);
      Run run =
          typist
              .sitAt(arcade)
              .run(saved.isPresent() ? new String[] {"resume", arcade.savedId()} : mix.arguments());
      assertThat(run.status()).as("the status of %s, with: %s", mix, run.err()).isZero();
      saved = saved(arcade);
      runs.add(run);
    }

    assertThat(arcade.run("replay", "--plain", "--messages", "en").output())
        .as("%s", mix)
        .isNotEmpty()
        .doesNotContain("unfinished");
    for (GameTool tool : mix.game().tools()) {
      if (tool.isReview()) {
        runs.add(arcade.run(mix.game().id(), tool.name()));
        assertThat(Iterables.getLast(runs).output()).as("%s", mix).isNotEmpty();
      }
    }
    if (isSpoken) {
      runs.forEach(
          run -> assertThat(run.out().lines().filter(DRAWN.asPredicate())).as("%s", mix).isEmpty());
    }
    if (isMadeUp) {
      runs.addAll(List.of(arcade.run("games"), arcade.run("stats")));
      String own =
          String.join(
              " ",
              String.join(" ", mix.options().values()),
              folder.toString(),
              arcade.savedId(),
              mix.game().title(),
              Typist.JUNK + " bingo",
              mix.game().id().equals("lingo") ? builtInMeanings(arcade, mix) : "",
              SampleFiles.text(),
              Typist.items(saved.get()).toString(),
              saved.get().moves().toString());
      runs.forEach(run -> MadeUpLanguage.assertSpoken(run, own));
    }
  }

  /** They are in the language of the words, whatever that of the messages. */
  private static String builtInMeanings(TestArcade arcade, Mix mix) {
    String language =
        Maps.filterKeys(mix.options(), option -> option.name().equals("language")).values().stream()
            .findFirst()
            .orElse("en");
    return arcade
            .run("lingo", "words", "--meanings", "--length", "any", "--language", language)
            .output()
        + arcade
            .run(
                "lingo",
                "words",
                "--meanings",
                "--easy-words",
                "--length",
                "any",
                "--language",
                language)
            .output();
  }

  private static Optional<SavedGame> saved(TestArcade arcade) {
    return arcade.savedFiles().stream().findFirst().map(SaveFormat::read);
  }

  private static boolean isOver(TestArcade arcade) {
    return arcade.savedFiles().stream().limit(1).map(SaveFormat::header).anyMatch(Header::isOver);
  }
}
