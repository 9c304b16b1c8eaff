package arcade.internal.setup;

import static arcade.internal.Catalogue.message;

import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.Question;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.SettingFault;
import arcade.internal.settings.SettingsInForce;
import arcade.spi.Text;
import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Asks a preset's questions in a pipe. An answer that turns out wrong is asked for again, alone.
 */
record Interview(
    Frontend frontend, String title, SettingsInForce unanswered, List<Declaration> questions) {
  private static final int WIDTH = 79;

  /** What the work makes of the answers; empty if the user leaves at a question. */
  <T> Optional<T> conduct(Function<SettingsInForce, T> work) {
    Map<String, String> answers = new HashMap<>();
    List<Declaration> open = questions;
    while (open.stream().allMatch(question -> ask(question, answers))) {
      try {
        return Optional.of(
            work.apply(
                unanswered.answering(Maps.filterValues(answers, answer -> !answer.isEmpty()))));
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

  /** Returns whether there was an answer. */
  private boolean ask(Declaration question, Map<String, String> answers) {
    String standard = unanswered.display(question.name());
    frontend.show(title, () -> Text.BLANK.above(Text.wrapped(question.help(), WIDTH)));
    Optional<String> answer =
        frontend.line(
            new Question(
                message(
                    standard.isEmpty() ? "ask.prompt" : "ask.prompt.default",
                    question.name(),
                    standard),
                message("ask.help")));
    answer.ifPresent(text -> answers.put(question.name(), text));
    return answer.isPresent();
  }
}
