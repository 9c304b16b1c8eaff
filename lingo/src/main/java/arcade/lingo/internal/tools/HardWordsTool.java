package arcade.lingo.internal.tools;

import static arcade.lingo.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.kit.lists.ListReader;
import arcade.lingo.internal.game.LingoState;
import arcade.lingo.internal.lexicon.Lengths;
import arcade.lingo.internal.lexicon.WordList;
import arcade.lingo.internal.lexicon.WordSettings;
import arcade.lingo.internal.rules.DealtBoard;
import arcade.lingo.internal.rules.Entrant;
import arcade.lingo.internal.rules.LingoDeal;
import arcade.lingo.internal.words.Spelling;
import arcade.spi.Fault;
import arcade.spi.FollowUp;
import arcade.spi.Layout;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.TextFile;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** {@code arcade lingo hard-words}: lists the words that were missed or took the most guesses. */
public final class HardWordsTool implements Tool {
  private static final int MOST_GAMES = 500;

  /** As many as a screen holds, and a class plays in a lesson. */
  private static final int MOST_AT_THE_MENU = 14;

  private static final int WIDTH = 78;

  @Override
  public boolean readsSavedGame() {
    return true;
  }

  @Override
  public boolean isOfferedAfter(State<?> end) {
    LingoDeal deal = ((LingoState) end).deal();
    return deal.taught().showsMeanings() || deal.taught().givesClues() || deal.taught().waits();
  }

  @Override
  public void check(Settings settings) {
    list(settings, WordSettings.spelling(settings));
  }

  @Override
  public void run(Workbench workbench) {
    Settings settings = workbench.settings();
    List<LingoState> games = games(workbench);
    List<HardWord> words =
        games.isEmpty()
            ? List.of()
            : narrowed(HardWords.in(games), settings, latest(games).lexicon().spelling());
    if (words.isEmpty()) {
      workbench.print(Text.of(message("hard.none")));
    } else if (settings.get("keep").isOn()) {
      workbench.remark(
          message(
              "hard.kept",
              workbench.keepList(
                  message("tool.hard-words"), Lists.transform(words, HardWordsTool::listed)),
              words.size()));
    } else if (workbench.isAtMenu()) {
      List<HardWord> hardest = words.subList(0, Math.min(MOST_AT_THE_MENU, words.size()));
      workbench.print(Layout.cut(table(hardest), WIDTH));
      offer(hardest, latest(games), settings);
    } else {
      workbench.print(table(words));
    }
  }

  /** The games in one language: that which is asked for, or else that of the latest that counts. */
  private static List<LingoState> games(Workbench workbench) {
    Settings settings = workbench.settings();
    List<LingoState> all =
        workbench.savedGames(MOST_GAMES).stream().map(LingoState.class::cast).toList();
    Spelling asked = WordSettings.spelling(settings);
    Optional<WordList> list = list(settings, asked);
    Optional<String> language =
        settings.get("language").isPresent()
            ? Optional.of(tag(asked))
            : Streams.findLast(
                    all.stream()
                        .filter(
                            game ->
                                list.stream()
                                    .allMatch(
                                        words ->
                                            !Collections.disjoint(
                                                words.words(), game.deal().words()))))
                .map(game -> tag(game.lexicon().spelling()));
    return all.stream()
        .filter(game -> language.equals(Optional.of(tag(game.lexicon().spelling()))))
        .toList();
  }

  /** Those that are on any list that is named, with the meanings that it has now. */
  private static List<HardWord> narrowed(
      List<HardWord> words, Settings settings, Spelling spelling) {
    Optional<WordList> list = list(settings, spelling);
    if (list.isEmpty()) {
      return words;
    }
    Set<String> listed = Set.copyOf(list.get().words());
    return words.stream()
        .filter(hard -> listed.contains(hard.word().spelling()))
        .map(
            hard ->
                hard.explainedAs(
                    list.get().meanings().getOrDefault(hard.word().spelling(), hard.meaning())))
        .toList();
  }

  private static Optional<WordList> list(Settings settings, Spelling spelling) {
    return settings.get("dictionary").isPresent()
        ? Optional.of(WordSettings.dictionary(settings, spelling, new Lengths(List.of())))
        : Optional.empty();
  }

  private static Text table(List<HardWord> words) {
    List<String> records = Lists.transform(words, HardWordsTool::history);
    int wordWidth =
        words.stream().mapToInt(hard -> Text.of(hard.word().shown()).width()).max().orElseThrow();
    int recordWidth = records.stream().mapToInt(String::length).max().orElseThrow();
    List<Text> lines = new ArrayList<>();
    for (HardWord hard : words) {
      Text rest =
          Text.of(
              (Strings.padEnd(records.get(lines.size()), recordWidth + 2, ' ') + hard.meaning())
                  .strip());
      lines.add(
          Text.columns(wordWidth + 2, List.of(Text.of(Style.HEADING, hard.word().shown()), rest)));
    }
    return Text.stack(lines);
  }

  private static String history(HardWord hard) {
    if (hard.misses() == 0) {
      int most = Collections.max(hard.tries());
      String slow = message("hard.slow", most);
      return hard.latest() == most ? slow : message("hard.since", slow, hard.latest());
    }
    String missed = message("hard.missed", hard.misses(), hard.tries().size());
    return hard.latest() == HardWord.MISSED ? missed : message("hard.since", missed, hard.latest());
  }

  /**
   * The words are played from a file of the arcade's own, so that no list of the user's changes.
   */
  private static void offer(List<HardWord> words, LingoState latest, Settings settings) {
    Path file = settings.dataFolder().orElseThrow().resolve("lingo/hard-words.txt");
    try {
      Files.createDirectories(file.resolveSibling(""));
      TextFile.write(
          file,
          words.stream()
              .map(HardWordsTool::listed)
              .collect(joining("\n", ListReader.KEPT + "\n", "\n")));
      String people =
          latest.deal().hands().stream()
              .map(DealtBoard::player)
              .filter(player -> player.computer() == null)
              .map(Entrant::name)
              .collect(joining(","));
      settings.offer(
          new FollowUp.Play(
              message("hard.play"),
              "hard-again",
              ImmutableMap.of(
                  "dictionary",
                  file.toAbsolutePath().toString(),
                  "language",
                  latest.lexicon().spelling().language().tag(),
                  "players",
                  people.isEmpty() ? "Player1" : people)));
    } catch (IOException e) {
      settings.remark(new Fault("save", file, e).getMessage());
    }
    Setting list = settings.get("dictionary");
    settings.offer(
        new FollowUp.Run(
            message("hard.keep"),
            "hard-words",
            "keep-hard",
            Map.of("dictionary", list.isPresent() ? list.text() : "")));
  }

  private static String listed(HardWord hard) {
    return hard.meaning().isEmpty()
        ? hard.word().spelling()
        : hard.word().spelling() + "\t" + hard.meaning();
  }

  private static LingoState latest(List<LingoState> games) {
    return games.get(games.size() - 1);
  }

  private static String tag(Spelling spelling) {
    return spelling.language().tag().isEmpty() ? "en" : spelling.language().tag();
  }
}
