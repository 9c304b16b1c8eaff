package arcade.internal.play;

import arcade.internal.frontend.LiveFrontend;
import arcade.internal.frontend.Prompter;
import arcade.internal.frontend.Question;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.Preset;
import arcade.internal.settings.SettingFault;
import arcade.internal.settings.SettingsInForce;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Text;
import arcade.spi.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Asks a preset's questions. An answer that turns out wrong is asked for again, alone. */
final class Interview {
  private static final String HELP =
      "Type a value, press Enter for the default, or leave with :quit.";
  private static final int WIDTH = 79;

  private final Prompter prompter;
  private final InstalledGame game;
  private final String title;
  private final SettingsInForce unanswered;
  private final List<Declaration> questions;
  private final Map<String, String> answers = new HashMap<>();

  private Interview(
      Prompter prompter,
      InstalledGame game,
      String title,
      SettingsInForce unanswered,
      List<Declaration> questions) {
    this.prompter = prompter;
    this.game = game;
    this.title = title;
    this.unanswered = unanswered;
    this.questions = questions;
  }

  /** A preset's interview, which has no questions if there is no preset. */
  static Interview of(
      Prompter prompter, InstalledGame game, SettingsInForce settings, Optional<Preset> preset) {
    if (preset.isEmpty()) {
      return new Interview(prompter, game, "", settings, List.of());
    }
    boolean live = prompter.console() instanceof LiveFrontend;
    return new Interview(
        prompter,
        game,
        preset.get().title(),
        settings.under(preset.get()),
        settings.questions(preset.get(), live));
  }

  /** What is asked between a game and the next, even where a flag gave the first its answer. */
  static Interview after(Match last, Prompter prompter, SettingsInForce settings) {
    List<Declaration> questions = settings.declarations(last.askedBeforeNext());
    return new Interview(
        prompter,
        last.game(),
        "The next game",
        settings.changing(last.state().changedSettings()).reopened(questions),
        questions);
  }

  /** What the work makes of the answers; empty if the user leaves at a question. */
  <T> Optional<T> conduct(Function<SettingsInForce, T> work) {
    List<Declaration> open = questions;
    while (askAll(open)) {
      try {
        return Optional.of(work.apply(answered()));
      } catch (SettingFault fault) {
        open = questions.stream().filter(asked -> asked.name().equals(fault.setting())).toList();
        if (open.isEmpty()) {
          throw fault;
        }
        prompter.console().warn(fault.getMessage());
      }
    }
    return Optional.empty();
  }

  /** The settings with the answers so far. */
  SettingsInForce answered() {
    SettingsInForce settings = unanswered;
    for (Declaration question : questions) {
      String answer = answers.getOrDefault(question.name(), "");
      settings = answer.isEmpty() ? settings : settings.answering(question, answer);
    }
    return settings;
  }

  private boolean askAll(List<Declaration> open) {
    for (Declaration question : open) {
      String standard = unanswered.display(question.name());
      String prompt = question.name() + (standard.isEmpty() ? "" : " (Enter for " + standard + ")");
      prompter
          .console()
          .show(
              title,
              new Explanation(
                  question.help(),
                  room -> game.rules().illustrate(question.name(), unanswered, room)));
      Optional<String> answer = prompter.line(new Question(prompt + ": ", HELP));
      if (answer.isEmpty()) {
        return false;
      }
      answers.put(question.name(), answer.get());
    }
    return true;
  }

  /** What a question is about. */
  private record Explanation(String words, Function<Canvas, Text> picture) implements View {
    @Override
    public Text plain() {
      return Text.BLANK.above(Text.wrapped(words, WIDTH));
    }

    @Override
    public Text screen(Canvas canvas) {
      Text text = Text.wrapped(words, Math.min(WIDTH, canvas.width()));
      return Layout.column(List.of(picture.apply(canvas.less(0, text.height())), text));
    }
  }
}
