package arcade.launcher;

import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Condition;
import arcade.internal.settings.Declaration;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Says, without asking the product, why a mix must be refused: by the declared excludes and needs,
 * and by the limits that the manual sets to values.
 *
 * @param given the options that ask for something, with their values
 */
record Foresight(InstalledGame game, Map<String, String> given) {
  /** The words of each length in the sample list, where 0 stands for any length. */
  private static final Map<Integer, Integer> SAMPLE_WORDS = Map.of(0, 55, 4, 14, 5, 28, 6, 13);

  private static final int FINAL_WORDS = 10;
  private static final int SAMPLE_CARDS = 6;

  private static final Set<String> ZERO_IS_OFF = Set.of("clock", "every");

  static Foresight of(InstalledGame game, Map<Declaration, String> options) {
    Map<String, String> given = new LinkedHashMap<>();
    options.forEach(
        (option, value) -> {
          if (!value.equals("false")
              && !(value.equals("0") && ZERO_IS_OFF.contains(option.name()))) {
            given.put(option.name(), value);
          }
        });
    return new Foresight(game, given);
  }

  /** The options that are at fault. A refusal must name one, and with none the mix must play. */
  Set<String> culprits() {
    Set<String> culprits = new LinkedHashSet<>();
    given.forEach(
        (name, value) -> {
          Declaration option = game.section().declaration(name).orElseThrow();
          if (option.excludes().stream().anyMatch(this::holds)
              || (!option.needs().isEmpty()
                  && !value.equals(option.standardText())
                  && option.needs().stream().noneMatch(this::holds))) {
            culprits.add(name);
          }
        });
    if (has("mark") && !fitsOnePerson()) {
      Stream.of("mark", "cards", "hand", "players").filter(this::has).forEach(culprits::add);
    }
    Maps.filterValues(
            game.id().equals("lingo") ? lingoLimits() : bingoLimits(), isBroken -> isBroken)
        .keySet()
        .forEach(culprits::add);
    return culprits;
  }

  private Map<String, Boolean> lingoLimits() {
    List<String> players = list("players", "A,B");
    int seats =
        players.size()
            + (has("opponent") && players.stream().noneMatch(name -> name.startsWith("cpu:"))
                ? 1
                : 0);
    boolean lacksWords = has("dictionary") && wordsLeft(seats) < 0;
    return ImmutableMap.of(
        "words",
        (is("words", "0") && (!has("final") || seats > 1))
            || (is("words", "all") && !has("dictionary")),
        "show",
        has("show") && (seats < 2 || is("words", "0")),
        "code",
        has("code") && has("players") && seats > 1,
        "easy-words",
        has("easy-words") && is("length", "8"),
        "clues",
        has("clues") && has("dictionary"),
        "dictionary",
        lacksWords,
        "final",
        has("final") && has("dictionary") && wordsLeft(seats) < FINAL_WORDS);
  }

  /** How many more words the sample list has, in turn of length, after the game; -1 if too few. */
  private int wordsLeft(int seats) {
    List<Integer> lengths =
        Lists.transform(
            list("length", "5"), length -> length.equals("any") ? 0 : Integer.parseInt(length));
    Map<Integer, Integer> pool = new HashMap<>(SAMPLE_WORDS);
    int most = rounds(new HashMap<>(pool), lengths, seats, Integer.MAX_VALUE);
    int wanted =
        is("words", "all") ? Math.max(1, most) : Integer.parseInt(given.getOrDefault("words", "6"));
    return rounds(pool, lengths, seats, wanted) < wanted
        ? -1
        : rounds(pool, lengths, 1, Integer.MAX_VALUE);
  }

  /** Takes up to so many rounds out of a pool, and counts them. */
  private static int rounds(
      Map<Integer, Integer> pool, List<Integer> lengths, int seats, int most) {
    int rounds = 0;
    while (rounds < Math.min(most, 50)
        && pool.getOrDefault(lengths.get(rounds % lengths.size()), 0) >= seats) {
      pool.merge(lengths.get(rounds++ % lengths.size()), -seats, Integer::sum);
    }
    return rounds;
  }

  private Map<String, Boolean> bingoLimits() {
    boolean isSmall = has("size") && !is("size", "5");
    int cards = cards();
    return ImmutableMap.of(
        "players", has("players") && list("players", "").size() > cards,
        "cards", has("card-file") && cards > SAMPLE_CARDS,
        "card-file", has("card-file") && (has("items") || is("balls", "25") || is("balls", "90")),
        "size", isSmall && !has("items"),
        "free",
            has("free")
                && (has("items")
                    ? isSmall && !is("free", "none")
                    : is("free", "none") || !(is("balls", "75") || has("card-file"))),
        "swap", has("swap") && !is("items", "times-tables"),
        "pattern",
            (is("size", "3") && is("pattern", "any-l/stamp"))
                || (is("balls", "90")
                    && !given
                        .getOrDefault("pattern", "")
                        .matches("|line,blackout|two-lines,full-house")));
  }

  /** One person marks up to four cards of numbers, or one of items, and each computer has one. */
  private boolean fitsOnePerson() {
    List<String> players = list("players", has("items") ? "Ann" : "Ann,cpu:medium");
    long computers = players.stream().filter(name -> name.startsWith("cpu:")).count();
    long hand =
        has("cards") ? cards() - computers : Integer.parseInt(given.getOrDefault("hand", "1"));
    return players.size() - computers == 1 && hand >= 1 && hand <= (has("items") ? 1 : 4);
  }

  private int cards() {
    return is("cards", "2-4,6-6") ? 4 : Integer.parseInt(given.getOrDefault("cards", "3"));
  }

  private boolean has(String name) {
    return given.containsKey(name);
  }

  private boolean holds(Condition condition) {
    return condition
        .value()
        .map(value -> is(condition.name(), value))
        .orElse(has(condition.name()));
  }

  private boolean is(String name, String value) {
    return value.equals(given.get(name));
  }

  private List<String> list(String name, String otherwise) {
    return Splitter.on(',').splitToList(given.getOrDefault(name, otherwise));
  }
}
