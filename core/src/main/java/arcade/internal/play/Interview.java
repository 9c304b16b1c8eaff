package arcade.internal.play;

import static arcade.internal.Catalogue.message;

import arcade.internal.frontend.Frontend;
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
import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Asks a preset's questions. An answer that turns out wrong is asked for again, alone. */
final class Interview {

  private static final int WIDTH = 79;

  private final Frontend frontend;
  private final InstalledGame game;
  private final String title;
  private final SettingsInForce unanswered;
  private final List<Declaration> questions;
  private final Map<String, String> answers = new HashMap<>();

  private Interview(
      Frontend frontend,
      InstalledGame game,
      String title,
      SettingsInForce unanswered,
      List<Declaration> questions) {
    this.frontend = frontend;
    this.game = game;
    this.title = title;
    this.unanswered = unanswered;
    this.questions = questions;
  }

  /** A preset's interview, which has no questions if there is no preset. */
  static Interview of(
      Frontend frontend, InstalledGame game, SettingsInForce settings, Optional<Preset> preset) {
    if (preset.isEmpty()) {
      return new Interview(frontend, game, "", settings, List.of());
    }

    return new Interview(
        frontend,
        game,
        preset.get().title(),
        settings.under(preset.get()),
        settings.questions(preset.get(), frontend.isAttended()));
  }

  /** What is asked between a game and the next, even where a flag gave the first its answer. */
  static Interview after(Match last, Frontend frontend, SettingsInForce settings) {
    List<Declaration> questions = settings.declarations(last.deal().askedBeforeNext());
    return new Interview(
        frontend,
        last.game(),
        message("next.title"),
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
        frontend.warn(fault.getMessage());
      }
    }
    return Optional.empty();
  }

  /** The settings with the answers so far. */
  SettingsInForce answered() {
    return unanswered.answering(Maps.filterValues(answers, answer -> !answer.isEmpty()));
  }

  private boolean askAll(List<Declaration> open) {
    for (Declaration question : open) {
      String standard = unanswered.display(question.name());
      String prompt =
          message(
              standard.isEmpty() ? "ask.prompt" : "ask.prompt.default", question.name(), standard);
      frontend.show(
          title,
          new Explanation(
              question.help(), room -> game.rules().illustrate(question.name(), unanswered, room)));
      Optional<String> answer = frontend.line(new Question(prompt, message("ask.help")));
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
