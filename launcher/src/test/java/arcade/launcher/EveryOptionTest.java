package arcade.launcher;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.internal.frontend.Environment;
import arcade.internal.play.Match;
import arcade.internal.play.Matches;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.AttachmentStore;
import arcade.internal.saves.DataFolder;
import arcade.internal.settings.Condition;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.Layers;
import arcade.internal.settings.Reading;
import arcade.spi.Fault;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A declared option that makes no difference to any deal, or to what is said of it, has been
 * dropped.
 */
final class EveryOptionTest {
  /** Has a remark, a name, a second column and an accent, so that each way of reading it shows. */
  private static final String WORDS =
      "# A remark\nAlice,shale\ncafés,stale\ncrane,share\nmoist,stare\nabout,snare\npudgy,spare\nblock,scare\n";

  static Stream<Arguments> options() {
    return new Catalog(Catalog.onClassPath(), Set.of())
        .games().stream()
            .flatMap(
                game ->
                    game.section().declarations().stream()
                        .filter(option -> !option.isSection() && !option.isInherited())
                        .map(option -> Arguments.of(option.flagKey(), game, option)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("options")
  void anOptionChangesTheDeal(
      String key, InstalledGame game, Declaration option, @TempDir Path folder) {
    TestArcade arcade =
        SampleFiles.arcade(folder)
            .file("words.txt", WORDS)
            .file(
                "items.txt",
                IntStream.range(10, 40)
                    .mapToObj(n -> "é" + n + "\tclue " + n)
                    .collect(joining("\n", "# A remark\n", "")));
    Map<String, String> base = new TreeMap<>();
    for (Condition need : option.needs().stream().limit(1).toList()) {
      Declaration needed = game.section().declaration(need.name()).orElseThrow();
      base.put(need.name(), needed.isSwitch() ? "true" : Mix.values(needed).get(0));
    }
    if (base.containsKey("dictionary")) {
      base.put("words", "1");
    }
    Object without = dealt(arcade, game, base);
    List<String> values =
        Stream.concat(Mix.values(option).stream(), option.type().listed().stream()).toList();

    assertThat(values)
        .anyMatch(
            value -> {
              Map<String, String> with = new TreeMap<>(base);
              with.put(option.name(), value);
              try {
                return !dealt(arcade, game, with).equals(without);
              } catch (Fault refused) {
                return false;
              }
            });
  }

  private static Object dealt(TestArcade arcade, InstalledGame game, Map<String, String> values) {
    Catalog catalog = new Catalog(Catalog.onClassPath(), Set.of());
    Environment environment = arcade.environment();
    Layers settings =
        new Configuration(Map.of(), Map.of(), catalog.sections(), environment)
            .layers(game.section(), List.of(), Optional.empty())
            .answering(values);
    Reading reading = new Reading(settings);
    Match match = Matches.deal(game, reading, "1", new AttachmentStore(DataFolder.of(environment)));
    return List.of(match.toSaved(Optional.empty()).setup().deal(), reading.takeRemarks());
  }
}
