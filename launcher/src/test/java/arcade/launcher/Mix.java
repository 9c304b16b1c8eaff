package arcade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Condition;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.Flags;
import arcade.internal.settings.SettingType;
import arcade.spi.Chance;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Some of a game's options, with values. A switch has true or false. */
record Mix(InstalledGame game, int seed, Map<Declaration, String> options) {
  /** One mix in so many stays as it was drawn, to try the refusals. */
  private static final int UNMENDED = 8;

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
lingo.column: 1|all|exact
lingo.clock: 0|1|3|15,40
lingo.code: CZZND7-XGNUF2-MHUGX2
lingo.guesses: builtin|dictionary|any|words.txt
lingo.encoding: windows-1252
bingo.encoding: windows-1252
bingo.cards: 0|1|3|12|2-4,6-6
bingo.items: items.txt|animals|times-tables
bingo.card-file: cards.csv
bingo.programme: fair.conf
bingo.column: 1|exact
bingo.hand: 2|4
bingo.size: 3|4|5
bingo.free: none|Gratis
bingo.prize: a bottle of wine|$1,000
bingo.players: Ann,cpu:easy|cpu:expert,Ann,cpu:casual|Ann|Top Table,Bar|Ann,Bob,Cy
bingo.pattern: two-lines,full-house|corners|line,blackout|line,two-lines,x|any-l/stamp
""");

  /**
   * Each option is given in about one mix in three, with what it needs and without what it
   * excludes.
   */
  static Mix draw(InstalledGame game, int seed) {
    Random random = Chance.of(game.id() + seed).stream("options");
    Map<Declaration, String> options = new LinkedHashMap<>();
    for (Declaration option : game.section().declarations()) {
      if (!option.isSection() && !option.name().equals("seed") && random.nextInt(3) == 0) {
        options.put(option, value(option, random));
      }
    }
    Mix mix = new Mix(game, seed, options);
    mix.dropAllOfTheEasyWords();
    if (seed % UNMENDED != UNMENDED - 2 || CombinationTest.wasOnceFaulty(seed)) {
      mix.mend(random);
    }
    return mix;
  }

  /** The values that an option is tried with. */
  static List<String> values(Declaration option) {
    if (SAMPLES.containsKey(option.flagKey())) {
      return Splitter.on('|').splitToList(SAMPLES.get(option.flagKey()));
    }
    SettingType type = option.type();
    List<String> values = new ArrayList<>(type.listed());
    switch (type.kind()) {
      case SWITCH -> values.addAll(List.of("false", "true", "true", "true", "true"));
      case NUMBER ->
          IntStream.of(0, 1, 2, 3, 5).forEach(more -> values.add("" + (type.min() + more)));
      case TEXT -> values.addAll(List.of("one", "Fête d'été"));
      default -> {}
    }
    assertThat(values)
        .as("values to try for %s; add some to the samples", option.flagKey())
        .isNotEmpty();
    return values;
  }

  /** The options that the mix must be refused for; none if it must play. */
  Set<String> culprits() {
    return Foresight.of(game, options).culprits();
  }

  /** The command line. The date is the seed of a daily game. */
  String[] arguments() {
    List<String> arguments = new ArrayList<>(List.of(game.id()));
    Map<String, String> values = new LinkedHashMap<>();
    options.forEach((option, value) -> values.put(option.name(), value));
    arguments.addAll(Flags.parse(game.section(), List.of()).with(values).arguments());
    if (!arguments.contains("--daily")) {
      arguments.addAll(List.of("--seed", "s" + seed));
    }
    return arguments.toArray(String[]::new);
  }

  Random random() {
    return Chance.of(game.id() + seed).stream("typing");
  }

  /** Gives an option one of the things that it needs. */
  void supply(Condition need, Random random) {
    Declaration needed = game.section().declaration(need.name()).orElseThrow();
    options.putIfAbsent(needed, need.value().orElseGet(() -> value(needed, random)));
  }

  private void mend(Random random) {
    for (Declaration option : List.copyOf(options.keySet())) {
      if (!option.needs().isEmpty() && culprits().contains(option.name()) && random.nextBoolean()) {
        supply(option.needs().get(0), random);
      }
    }
    while (!culprits().isEmpty()) {
      List<String> culprits = List.copyOf(culprits());
      options.remove(
          game.section().declaration(culprits.get(random.nextInt(culprits.size()))).orElseThrow());
    }
  }

  /** That would be 400 words, which take too long to play. */
  private void dropAllOfTheEasyWords() {
    if (options.entrySet().stream()
        .anyMatch(
            option ->
                option.getKey().name().equals("easy-words") && option.getValue().equals("true"))) {
      options
          .entrySet()
          .removeIf(
              option -> option.getKey().name().equals("words") && option.getValue().equals("all"));
    }
  }

  private static String value(Declaration option, Random random) {
    List<String> values = values(option);
    return values.get(random.nextInt(values.size()));
  }

  @Override
  public String toString() {
    return String.join(" ", arguments());
  }
}
