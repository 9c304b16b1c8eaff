package arcade.launcher;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.InstalledGame;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A declared option that makes no difference to what a game or a tool shows or writes has been
 * dropped.
 */
final class EveryOptionTest {
  /** Has a remark, a name, a second column and an accent, so that each way of reading it shows. */
  private static final String WORDS =
      "# A remark\nAlice,shale\ncafés,stale\ncrane,share\nmoist,stare\nabout,snare\npudgy,spare\nblock,scare\n";

  /**
   * What is run first, if anything; a command; the option that is added to it; and what is typed.
   */
  private static final String CASES =
      """
      | lingo | --players Ann,Bob |
      | lingo --players Ann | --opponent easy |
      | lingo | --length 6 |
      | lingo | --words 2 |
      | lingo | --language nl |
      | lingo --dictionary words.txt --words 1 --guesses any | --hard-mode | zzzzz; abcde; mnopu; zzzzy
      | lingo | --show |
      | lingo --players Ann --words 1 | --final | :pass; :pass; :pass; :pass; :pass
      | lingo | --clock 15 |
      | lingo | --no-hints | :hint
      | lingo | --easy-words | :pass; :pass; :pass; :pass; :pass
      | lingo | --polite | bitch
      | lingo --players Ann | --code CZZND7-XGNUF2-MHUGX2 |
      | lingo --words 1 | --tiebreak | :pass; :pass; :pass; :pass; :pass; :pass; :pass; :pass; :pass; :pass
      | lingo --words 1 | --count-words | :pass; :pass; :pass; :pass; :pass; :pass; :pass; :pass; :pass; :pass
      | lingo words | --dictionary words.txt |
      | lingo words --dictionary words.txt | --column 2 |
      | lingo words --dictionary words.txt | --left-out |
      | lingo | --guesses any | zzzzz
      | lingo words --dictionary words.txt | --encoding windows-1252 |
      | lingo words --dictionary words.txt --column 1 | --skip-names |
      | lingo --dictionary accents.txt --words 1 --players Ann --guesses any | --ignore-accents | cafes
      | lingo | --meanings | :pass; :pass; :pass; :pass; :pass
      | lingo | --clues |
      | lingo | --talk | :pass; :pass; :pass; :pass; :pass
      lingo --code CZZND7-XGNUF2-MHUGX2 | lingo hard-words | --keep | :pass; :pass; :pass; :pass; :pass
      | lingo challenge --word crane | --word about |
      | bingo | --balls 75 |
      | bingo --balls 75 | --deck other |
      | bingo --balls 75 | --cards 5 |
      | bingo --balls 75 | --fresh-cards |
      | bingo | --card-file cards.csv |
      | bingo | --items animals |
      | bingo cards --items items.txt | --column 2 |
      | bingo cards --items items.txt | --left-out |
      | bingo cards --items items.txt | --encoding windows-1252 |
      | bingo --items times-tables | --swap |
      | bingo --items animals | --size 3 |
      | bingo cards --balls 75 --format html | --free Gratis |
      | bingo | --players Ann,Bob |
      | bingo --balls 75 --caller draw --players Ann,cpu:easy | --mark |
      | bingo --balls 75 --mark --every 0 | --hand 3 |
      | bingo | --programme fair.conf |
      | bingo | --caller draw |
      | bingo --caller draw | --every 4 |
      | bingo | --pattern corners | 1; 2; 3; 4; 5
      | bingo | --claims | 1; 2; 3; 4; 5
      | bingo | --prize wine |
      | bingo cards | --format csv |
      | bingo cards | --out made.txt |
      bingo cards --balls 75 --out made.txt | bingo cards --out made.txt | --force |
      | bingo cards --out made.csv | --separator semicolon |
      | bingo cards --format html | --per-page 1 |
      | bingo cards | --title Fair |
      bingo cards --balls 75 --deck red | bingo decks | --name red |
      bingo cards --balls 75 --deck red | bingo decks red | --rename blue |
      bingo cards --balls 75 --deck red | bingo decks red | --delete |
      | bingo odds --games 10 | --games 20 |
      | bingo programmes | --name Gala |
      bingo | bingo recap | --format csv | 1; 2; 3; 4; 5
      bingo | bingo recap | --out made.txt | 1; 2; 3; 4; 5
      bingo | bingo recap --out cards.csv | --force | 1; 2; 3; 4; 5
      bingo | bingo recap --out made.csv | --separator semicolon | 1; 2; 3; 4; 5
      """;

  private record Case(String first, String command, String option, String typed) {
    /** The option's key, such as "bingo --balls". */
    String key() {
      return StringUtils.substringBefore(command, ' ')
          + " "
          + StringUtils.substringBefore(option, ' ').replace("--no-", "--");
    }
  }

  static Stream<Case> cases() {
    return CASES
        .lines()
        .map(Splitter.on('|').trimResults()::splitToList)
        .map(cells -> new Case(cells.get(0), cells.get(1), cells.get(2), cells.get(3)));
  }

  @Test
  void everyOptionOfAGameOrAToolHasACase() {
    List<String> declared = new ArrayList<>();
    for (InstalledGame game : new Catalog(Catalog.onClassPath(), Set.of()).games()) {
      game.section().allDeclarations().stream()
          .filter(option -> !option.isSection() && !option.isInherited())
          .forEach(option -> declared.add(game.id() + " --" + option.name()));
    }

    assertThat(cases().map(Case::key)).containsAll(declared);
  }

  @ParameterizedTest
  @MethodSource("cases")
  void anOptionChangesWhatIsShownOrWritten(Case tried, @TempDir Path folder) throws IOException {
    String without = result(tried, "", folder.resolve("a"));
    String with = result(tried, tried.option(), folder.resolve("b"));

    assertThat(result(tried, "", folder.resolve("c")))
        .as("a second run without it")
        .isEqualTo(without);
    assertThat(with).startsWith("0").isNotEqualTo(without);
  }

  /**
   * The exit status, the screens and the files, without the commands, which merely repeat an
   * option.
   */
  private static String result(Case tried, String option, Path folder) throws IOException {
    TestArcade arcade =
        SampleFiles.arcade(folder)
            .file("words.txt", WORDS)
            .file("accents.txt", "cafés\n")
            .file(
                "items.txt",
                IntStream.range(10, 40)
                    .mapToObj(n -> "é" + n + "\tclue " + n)
                    .collect(joining("\n", "# A remark\n", "")))
            .file(
                "data/programmes/Gala.conf",
                "title = Gala, balls = 75, games = [{ title = One }, { title = Two }]");
    String[] typed = tried.typed().isEmpty() ? new String[0] : tried.typed().split("; ", -1);
    if (!tried.first().isEmpty()) {
      arcade.typing(typed).run(words(tried.first()));
    }
    Run run = arcade.onTerminal().typing(typed).run(words(tried.command() + " " + option));
    StringBuilder result = new StringBuilder(run.status() + run.out() + run.err());
    Path written = folder.resolve("made.csv");
    result.append(Files.exists(written) ? Files.readString(written) : "");
    return result.toString().replace(folder.toString(), "").replaceAll("arcade [^\\e\\n]*", "");
  }

  private static String[] words(String command) {
    return StringUtils.split(command + " --seed 1 --no-motion");
  }
}
