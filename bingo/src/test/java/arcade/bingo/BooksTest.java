package arcade.bingo;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.spi.Chance;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Books that are printed once, and then played whatever becomes of their programme. */
final class BooksTest {
  private static final int STEPS = 30;
  private static final List<String> TITLES =
      List.of("", "", "", "Game 2", "Game 3", "Snowball", "Flyer", "Jackpot");
  private static final Pattern WORD = Pattern.compile("word\\d+");
  private static final Pattern GAME =
      Pattern.compile(
          "(?s)\\. (?:[^.\\n]*, on “([^”]*)”|([^.\\n]*))\\. Called: 0 .*?Card 1:\\n((?:[^\\n]*\\n){3})");

  /** The first card under each heading that is on paper. */
  private final Map<String, List<String>> paper = new HashMap<>();

  private final List<String> titles = new ArrayList<>(List.of("", "", ""));
  @TempDir Path folder;
  private TestArcade arcade;
  private int gamesPlayed;

  @BeforeEach
  void install() {
    arcade = TestArcade.alone(new BingoPlugin(), folder);
    listWords(12);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
  void everyGameIsOnAPrintedPageAndNoHeadingGetsOtherCards(int seed) {
    Random random = Chance.of("books").stream("run " + seed);
    print();
    for (int step = 0; step < STEPS; step++) {
      List<String> before = List.copyOf(titles);
      switch (random.nextInt(9)) {
        case 0 ->
            titles.set(random.nextInt(titles.size()), TITLES.get(random.nextInt(TITLES.size())));
        case 1 -> Collections.shuffle(titles, random);
        case 2 ->
            titles.add(random.nextInt(titles.size()), TITLES.get(random.nextInt(TITLES.size())));
        case 3 -> titles.remove(random.nextInt(titles.size()));
        case 4 -> listWords(12 + random.nextInt(4));
        case 5, 6 -> print();
        default -> play();
      }
      if (titles.isEmpty() || headings().size() < titles.size()) {
        titles.clear();
        titles.addAll(before);
      }
    }
    print();
    play();

    assertThat(gamesPlayed).isPositive();
  }

  @Test
  void aGameKeepsThePageWithItsTitleAndAnyOtherTakesOneThatIsLeft() {
    print();
    titles.clear();
    titles.addAll(List.of("Game 3", "Flyer"));

    assertThat(play()).containsExactly("Game 3", "Game 1");
    print();
    assertThat(paper).containsOnlyKeys("Game 1", "Game 2", "Game 3");
  }

  @Test
  void anotherDeckInTheFileIsRefusedOrAtLeastRemarkedOn() {
    print();

    assertThat(
            arcade
                .file("fair.conf", programme().replace("hall", "hal"))
                .run("--programme", "fair.conf")
                .fault())
        .contains("printed as deck hall");
    assertThat(
            arcade
                .file("other.conf", programme().replace("hall", "hal"))
                .run("--programme", "other.conf")
                .err())
        .contains("No books named hal");
    assertThat(
            arcade
                .file("fair.conf", programme().replace("items = words, size = 3", "balls = 90"))
                .run("cards", "--programme", "fair.conf")
                .fault())
        .contains("books with this name were printed");
  }

  @Test
  void theyAreOneFileAndOutlastTheirList() throws IOException {
    print();
    Files.delete(folder.resolve("words"));

    assertThat(folder.resolve("data/decks").toFile().list())
        .filteredOn(name -> name.endsWith(".json"))
        .hasSize(1);
    assertThat(arcade.run("decks").output())
        .contains("2 cards of words, 3 × 3, in books for 3 games");
    assertThat(play()).hasSize(3);
  }

  @Test
  void theCommandThatIsSuggestedHasTheFlagsThatBeatTheFile() {
    arcade.file("fair.conf", programme());

    assertThat(run("cards --programme fair.conf --deck club --cards 40 --out c.html").err())
        .contains("--programme fair.conf --deck club --cards 40");
  }

  @Test
  void aBookOfNinetyBallsHasAStripForEachGame() {
    arcade.file(
        "fair.conf", "deck = hall, balls = 90, cards = 2 strips, books = true, games = [{}, {}]");

    List<String> pages =
        Splitter.on("<section class=\"page\">")
            .splitToList(run("cards --programme fair.conf --format html").output());

    assertThat(pages.subList(1, pages.size()))
        .hasSize(4)
        .allMatch(page -> StringUtils.countMatches(page, "<article") == 6);
    assertThat(pages.get(4)).contains("Game 2", "Book 2", "Ticket 7<", "Ticket 12<");
    assertThat(run("cards --programme fair.conf --format html --cards 0").output())
        .contains("<h3>Game 2")
        .doesNotContain("<article");
  }

  @Test
  void booksInDeckFileTwoPlayAsTheyDidAndGainAPage() {
    for (String page : List.of("1", "2")) {
      arcade.file(
          "data/decks/" + page + ".json",
          """
          {"version":2,"name":"old: %1$s","balls":75,"cards":7,"printed":"2026-05-03","order":%1$s,"title":"Game %1$s"}
          """
              .formatted(page));
    }
    arcade.file(
        "fair.conf",
        "deck = old, balls = 75, cards = 7, books = true, games = [{ title = Game 2 }, {title = Flyer}, {title = Last}]");

    assertThat(run("--programme fair.conf").fault()).contains("no page left for Last");
    assertThat(run("cards --programme fair.conf").output())
        .containsSubsequence("Deck old: 1 #", "Deck old: 2 #", "Deck old: Last #");
    assertThat(run("--programme fair.conf").output()).contains("Game 2. Called", "Deck old: 2");
  }

  @Test
  void deckFileThreeOpens() {
    arcade
        .file(
            "data/decks/A.json",
            """
        {"version":3,"name":"hall","balls":75,"cards":9,"printed":"2027-01-03","order":1,"numbers":"1-2,9-9",
         "books":{"evening":"Fair","numbers":"1-5","pages":[{"heading":"First","deck":"winter"}]}}
        """)
        .file("fair.conf", "deck = hall, cards = 2, books = true, games = [{}]");

    assertThat(run("decks").output())
        .contains("3 cards of 75 balls; 5 cards of 75 balls, in books for 1 game");
    assertThat(run("cards --programme fair.conf --format csv").output())
        .contains("\n1,14,19,41,59,71,", ",First\n");
  }

  @Test
  void aPageThatIsAddedCountsOnlyForTheBooksThatItWasPrintedFor() {
    arcade.file("fair.conf", "deck = hall, balls = 75, cards = 9, books = true, games = [{}]");
    run("cards --programme fair.conf");
    arcade.file("fair.conf", "deck = hall, balls = 75, cards = 9, books = true, games = [{}, {}]");
    run("cards --programme fair.conf --cards 4");

    assertThat(run("decks").output()).contains("4 cards of 75 balls, in books for 2 games");
  }

  @Test
  void aLooseDeckIsNoPageWhateverItsName() {
    arcade.run("cards", "--deck", "Quiz: Round 1", "--balls", "75", "--cards", "3");
    arcade.file("fair.conf", "deck = Quiz, balls = 75, cards = 3, books = true, games = [{}]");

    assertThat(run("--programme fair.conf").err()).contains("No books named Quiz");
  }

  private void print() {
    arcade.file("fair.conf", programme());
    for (String row :
        run("cards --programme fair.conf --format csv")
            .output()
            .lines()
            .filter(line -> line.startsWith("1,"))
            .toList()) {
      String heading = StringUtils.substringAfterLast(row, ",");
      assertThat(paper.computeIfAbsent(heading, any -> words(row)))
          .as(heading)
          .isEqualTo(words(row));
    }
    assertThat(paper.size()).isGreaterThanOrEqualTo(titles.size());
  }

  /**
   * Plays the evening, and gives the headings that the screen named. It is refused only for want of
   * pages.
   */
  private List<String> play() {
    arcade.file("fair.conf", programme()).typing(":card 1\n:next\n\n".repeat(titles.size()));
    Run run = run("--programme fair.conf --claims");
    if (titles.size() > paper.size()) {
      assertThat(run.fault()).contains("no page left");
      return List.of();
    }
    List<String> headings = new ArrayList<>();
    for (MatchResult game : GAME.matcher(run.output()).results().toList()) {
      String heading = requireNonNullElse(game.group(1), game.group(2));
      assertThat(words(game.group(3)))
          .as("%s among %s", heading, titles)
          .hasSize(9)
          .isEqualTo(paper.get(heading));
      headings.add(heading);
      gamesPlayed++;
    }
    assertThat(headings).hasSameSizeAs(titles).doesNotHaveDuplicates();
    return headings;
  }

  private Set<String> headings() {
    return IntStream.range(0, titles.size())
        .mapToObj(game -> titles.get(game).isEmpty() ? "Game " + (game + 1) : titles.get(game))
        .collect(toSet());
  }

  private String programme() {
    return titles.stream()
        .map(title -> "{ title = \"" + title + "\" }")
        .collect(
            joining(
                ", ",
                "deck = hall, items = words, size = 3, cards = 2, books = true, games = [",
                "]"));
  }

  private void listWords(int count) {
    arcade.file(
        "words", IntStream.range(10, 10 + count).mapToObj(n -> "word" + n).collect(joining("\n")));
  }

  private Run run(String flags) {
    return arcade.run(flags.split(" ", -1));
  }

  private static List<String> words(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).toList();
  }
}
