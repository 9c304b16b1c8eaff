package arcade.bingo.internal.programmes;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.Patterns;
import arcade.bingo.internal.view.Lines;
import arcade.spi.FollowUp;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.typesafe.config.ConfigFactory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A programme as rows, each of which opens the form that changes it, and what else can be done. */
public record ProgrammeMenu(String name, Programme programme) {
  private static final String TOOL = "programmes";
  private static final int USUAL_MINUTES = 15;

  /** Opens the form for a new programme. */
  static FollowUp create() {
    Map<String, String> answers =
        ImmutableMap.of("name", "", "edit", "new", "title", "", "deck", "");
    return new FollowUp.Run(message("programmes.new"), TOOL, "programme-new", answers);
  }

  /** Shows a kept programme. */
  static FollowUp open(String name) {
    return new FollowUp.Run(name, TOOL, "my-programmes", Map.of("name", name));
  }

  /** Opens the form that plays a programme. */
  public static FollowUp play(String name) {
    return new FollowUp.Play(
        message("programmes.play"), "programme", ImmutableMap.of("programme", name, "cards", ""));
  }

  /** A line for each game and interval. */
  List<String> lines() {
    List<String> lines = new ArrayList<>();
    int games = 0;
    for (Programme.Entry entry : programme.entries()) {
      if (entry instanceof Programme.Game game) {
        games++;
        lines.add(line(game, games));
      } else if (entry instanceof Programme.Interval interval) {
        lines.add(message("interval.of", interval.minutes()));
      }
    }
    return lines;
  }

  /** Its entries, so that each has its own number, and then the rest. */
  List<FollowUp> steps() {
    List<FollowUp> steps = new ArrayList<>();
    for (String line : lines()) {
      steps.add(entry(line, programme.entries().get(steps.size()), steps.size() + 1));
    }
    int next = programme.entries().size() + 1;
    steps.add(
        entry(
            message("programmes.add-game"),
            new Programme.Game("", ConfigFactory.empty().root(), 0),
            next));
    if (!programme.games().isEmpty()) {
      steps.add(
          entry(
              message("programmes.add-interval"), new Programme.Interval(USUAL_MINUTES, 0), next));
      steps.add(
          new FollowUp.Run(
              message("programmes.print"),
              "cards",
              "print-programme",
              ImmutableMap.of("programme", name, "cards", "")));
      steps.add(play(name));
    }
    steps.add(details("details", programme.title()));
    steps.add(details("copy", ""));
    steps.add(
        new FollowUp.Run(
            message("preset.delete.action"), TOOL, "programme-delete", Map.of("name", name)));
    return steps;
  }

  private FollowUp entry(String label, Programme.Entry entry, int number) {
    boolean isNew = number > programme.entries().size();
    Map<String, String> answers = cardAnswers();
    answers.put("entry", isNew ? "" : Integer.toString(number));
    answers.put("place", Integer.toString(number));
    answers.put("remove", "false");
    if (entry instanceof Programme.Interval interval) {
      answers.put("minutes", Integer.toString(interval.minutes()));
      return new FollowUp.Run(label, TOOL, "programme-interval", answers);
    }
    Programme.Game game = (Programme.Game) entry;
    answers.put("title", game.title());
    answers.put("pattern", String.join(",", Programme.texts(game.stages(), "pattern")));
    answers.put("prize", Patterns.prizes(Programme.texts(game.stages(), "prize")));
    return new FollowUp.Run(label, TOOL, "programme-game", answers);
  }

  private FollowUp details(String edit, String title) {
    Map<String, String> answers = cardAnswers();
    answers.put("edit", edit);
    answers.put("title", title);
    answers.put("books", Boolean.toString(programme.hasBooks()));
    return new FollowUp.Run(message("programmes." + edit), TOOL, "programme-details", answers);
  }

  private Map<String, String> cardAnswers() {
    Map<String, String> answers = new LinkedHashMap<>();
    answers.put("name", name);
    for (String setting : Programme.CARD_SETTINGS) {
      answers.put(setting, String.join(",", Programme.texts(programme.cards(), setting)));
    }
    return answers;
  }

  private static String line(Programme.Game game, int number) {
    List<String> patterns = Programme.texts(game.stages(), "pattern");
    List<String> prizes = Programme.texts(game.stages(), "prize");
    List<String> stages = new ArrayList<>();
    for (String pattern : patterns) {
      String prize = stages.size() < prizes.size() ? prizes.get(stages.size()) : "";
      stages.add(Lines.stage(pattern, Strings.emptyToNull(prize)));
    }
    String title = game.title().isEmpty() ? message("game.numbered", number) : game.title();
    return stages.isEmpty()
        ? title
        : message("intermission.prize", title, String.join("; ", stages));
  }
}
