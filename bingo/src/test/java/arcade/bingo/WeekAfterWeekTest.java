package arcade.bingo;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.spi.Chance;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Seeded runs of print, edit, rename, delete, play, next game and resume, against a model of what
 * is on paper. A game's cards are read from its screen, and the paper's from the printed text.
 */
final class WeekAfterWeekTest {
  private static final int STEPS = 40;
  private static final List<String> LISTS = List.of("red.txt", "blue.txt");
  private static final List<String> NAMES = List.of("", "", "Week", "week", "We ek", "Fair");
  private static final Pattern ITEM = Pattern.compile("(?:red|blue)\\d+");

  /** A deck on paper: its list, the names that mean it, and its first card. */
  private record Paper(String list, Set<String> names, List<String> card) {}

  /** The decks that have not been deleted, by fingerprint. */
  private final Map<String, Paper> paper = new LinkedHashMap<>();

  @TempDir Path folder;
  private TestArcade arcade;
  private Random random;
  private List<String> evening = List.of();
  private int printedGames;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
  void everyGameThatStartsHasPrintedCardsOrWasNeverPrinted(int seed) {
    arcade = TestArcade.alone(new BingoPlugin(), folder);
    random = Chance.of("weeks").stream("run " + seed);
    LISTS.forEach(this::edit);
    for (int step = 0; step < STEPS; step++) {
      switch (random.nextInt(12)) {
        case 0, 1, 2 -> print(any(LISTS), any(NAMES));
        case 3, 4 -> edit(any(LISTS));
        case 5 -> rename("Name" + step);
        case 6 -> delete();
        case 7 -> goOn();
        default -> play(random.nextInt(3) == 0 ? "" : any(LISTS), any(NAMES));
      }
    }
    paper.forEach(
        (fingerprint, deck) -> assertThat(firstCard("--deck", fingerprint)).isEqualTo(deck.card()));
    assertThat(printedGames).as("games with printed cards").isPositive();
  }

  private void edit(String list) {
    int odd = 20 + random.nextInt(3);
    arcade.file(
        list,
        IntStream.concat(IntStream.range(0, 11), IntStream.of(odd))
            .mapToObj(n -> list.replace(".txt", "") + n)
            .collect(joining("\n")));
  }

  private void print(String list, String name) {
    Run run = arcade.run(flags(list, name, "cards", "--size", "3", "--cards", "1"));
    Matcher id = Pattern.compile("# Deck (.*) (#\\w{6})").matcher(run.output());
    assertThat(id.find()).isTrue();
    paper
        .computeIfAbsent(id.group(2), any -> new Paper(list, new HashSet<>(), items(run.output())))
        .names()
        .add(key(id.group(1)));
  }

  private void rename(String name) {
    if (!paper.isEmpty()) {
      String fingerprint = any(List.copyOf(paper.keySet()));
      arcade.run("decks", fingerprint, "--rename", name).output();
      assertThat(firstCard("--deck", name)).isEqualTo(paper.get(fingerprint).card());
    }
  }

  private void delete() {
    if (!paper.isEmpty()) {
      String fingerprint = any(List.copyOf(paper.keySet()));
      arcade.run("decks", fingerprint, "--delete").output();
      paper.remove(fingerprint);
    }
  }

  /** A name means the decks of that name; with none, the list means its own. */
  private void play(String list, String name) {
    List<List<String>> inTheRoom =
        paper.values().stream()
            .filter(
                deck ->
                    name.isEmpty() ? deck.list().equals(list) : deck.names().contains(key(name)))
            .map(Paper::card)
            .toList();
    if (list.isEmpty() && inTheRoom.isEmpty()) {
      return; // That would be a game of numbers.
    }
    Run run = arcade.typing(":card 1", ":next").run(flags(list, name, "--size", "3", "--claims"));
    if (run.status() != 0) {
      assertThat(run.fault())
          .containsAnyOf(
              "--deck: these are not the cards that were printed",
              "--items: the list has changed since its cards were printed");
      assertThat(inTheRoom).as("the decks behind: %s", run.fault()).isNotEmpty();
      return;
    }
    evening = items(run.output());
    assertThat(evening).hasSize(9);
    if (!inTheRoom.isEmpty()) {
      assertThat(evening).as("list %s, name %s", list, name).isIn(inTheRoom);
      printedGames++;
    }
  }

  /** Resumes the latest evening on its result, and plays its next game. */
  private void goOn() {
    if (!evening.isEmpty()) {
      String heard =
          arcade.typing("p", "", ":board 1", ":next").run("resume", "--screen-reader").output();
      assertThat(items(heard.substring(heard.indexOf("Row 1:"))).subList(0, 9)).isEqualTo(evening);
    }
  }

  private List<String> firstCard(String... flags) {
    return items(arcade.typing(":card 1").run(flags).output());
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String[] flags(String list, String name, String... first) {
    List<String> flags = new ArrayList<>(List.of(first));
    if (!list.isEmpty()) {
      flags.addAll(List.of("--items", list));
    }
    if (!name.isEmpty()) {
      flags.addAll(List.of("--deck", name));
    }
    return flags.toArray(String[]::new);
  }

  private static List<String> items(String text) {
    return ITEM.matcher(text).results().map(MatchResult::group).toList();
  }

  private static String key(String name) {
    return name.replace(" ", "").toLowerCase(Locale.ROOT);
  }
}
