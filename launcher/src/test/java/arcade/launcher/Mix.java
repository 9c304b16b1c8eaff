package arcade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.SettingType;
import arcade.spi.Chance;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Some of a game's options, with values.
 *
 * @param options the arguments that give each
 */
record Mix(InstalledGame game, int seed, Map<Declaration, List<String>> options) {
  /**
   * Values for the options whose declarations don't list theirs, or don't list the awkward ones.
   */
  private static final Map<String, String> SAMPLES =
      Splitter.on('\n')
          .omitEmptyStrings()
          .withKeyValueSeparator(": ")
          .split(
"""
lingo.players: Ann|Ann,Bob|Ann,cpu:easy|cpu:easy,cpu:casual|cpu:medium,Top Table,Cy|cpu:expert,Ann,cpu:casual,Di|A,B,C,D,E,F,G,cpu:easy
lingo.length: 4|6|8|4,5,6|any
lingo.dictionary: words.txt
lingo.column: 1|all
lingo.clock: 0|1|3|15,40
lingo.code: CZZND7-XGNUF2-MHUGX2
lingo.guesses: builtin|dictionary|any|words.txt
lingo.encoding: windows-1252
bingo.encoding: UTF-8
bingo.cards: 0|1|3|12|2-4,6-6
bingo.items: items.txt|animals|times-tables
bingo.card-file: cards.csv
bingo.column: 1|raw
bingo.size: 3|4|5
bingo.free: none|Gratis
bingo.prize: a bottle of wine|wine,cake
bingo.players: Ann|Top Table,Bar|Ann,Bob,Cy
bingo.pattern: corners|line,blackout|line,two-lines,x|any-l/stamp
""");

  /** Each option is given in about one mix in three. */
  static Mix draw(InstalledGame game, int seed) {
    Random random = Chance.of(game.id() + seed).stream("options");
    Map<Declaration, List<String>> options = new LinkedHashMap<>();
    for (Declaration option : game.section().declarations()) {
      if (!option.isSection() && !option.name().equals("seed") && random.nextInt(3) == 0) {
        options.put(option, words(option, random));
      }
    }
    return new Mix(game, seed, options);
  }

  /** The command line. The date is the seed of a daily game. */
  String[] arguments() {
    List<String> arguments = new ArrayList<>(List.of(game.id()));
    options.values().forEach(arguments::addAll);
    arguments.addAll(arguments.contains("--daily") ? List.of() : List.of("--seed", "s" + seed));
    return arguments.toArray(String[]::new);
  }

  Random random() {
    return Chance.of(game.id() + seed).stream("typing");
  }

  /** The game's options that a message names. */
  List<String> optionsNamedIn(String message) {
    return game.section().declarations().stream()
        .map(Declaration::name)
        .filter(name -> message.matches("(?s).*--(no-)?" + name + "\\b.*"))
        .toList();
  }

  private static List<String> words(Declaration option, Random random) {
    if (option.isSwitch()) {
      return List.of((random.nextInt(5) == 0 ? "--no-" : "--") + option.name());
    }
    SettingType type = option.type();
    List<String> values = new ArrayList<>(type.listed());
    switch (type.kind()) {
      case NUMBER ->
          IntStream.of(0, 1, 2, 3, 5).forEach(more -> values.add("" + (type.min() + more)));
      case TEXT -> values.addAll(List.of("one", "Fête d'été"));
      default -> {}
    }
    if (SAMPLES.containsKey(option.flagKey())) {
      values.clear();
      values.addAll(Splitter.on('|').splitToList(SAMPLES.get(option.flagKey())));
    }
    assertThat(values)
        .as("values to try for %s; add some to the samples", option.flagKey())
        .isNotEmpty();
    return List.of("--" + option.name(), values.get(random.nextInt(values.size())));
  }

  @Override
  public String toString() {
    return String.join(" ", arguments());
  }
}
