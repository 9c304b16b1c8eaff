package arcade.internal.frontend;

import arcade.internal.terminal.Keyboard;
import arcade.spi.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Asks every question, in a pipe and on a terminal, and answers {@code :help} and {@code :quit}.
 */
public final class Prompter {
  private static final String HELP = ":help";
  private static final String QUIT = ":quit";
  private static final int OVERLONG_START = 20;

  private final Frontend console;
  private final Deque<String> restOfLine = new ArrayDeque<>();

  /** A prompter at this console. */
  public Prompter(Frontend console) {
    this.console = console;
  }

  /** The console that it asks at. */
  public Frontend console() {
    return console;
  }

  /** Asks until there is an answer that is not the prompter's own to deal with. */
  public Answer ask(Question question) {
    while (true) {
      console.prompt(question.prompt());
      Answer answer = next(question);
      String typed = answer instanceof Answer.Line line ? line.text() : "";
      if (!typed.equalsIgnoreCase(HELP)) {
        return typed.equalsIgnoreCase(QUIT) ? new Answer.Leave() : answer;
      }
      endPrompt();
      console.say(question.help().get());
    }
  }

  /** Asks for a line; empty if the user leaves. */
  public Optional<String> line(Question question) {
    Answer answer = ask(question);
    if (answer instanceof Answer.Overlong) {
      return line(question);
    }
    return answer instanceof Answer.Line line ? Optional.of(line.text()) : Optional.empty();
  }

  /** Asks until one of the choices is picked; empty if the user leaves. */
  public <T> Optional<T> choose(Question question, Choices<T> choices) {
    return choose(question, choices, typed -> Optional.empty());
  }

  /** The same, where some answers mean something though they are not among the choices. */
  public <T> Optional<T> choose(
      Question question, Choices<T> choices, Function<String, Optional<T>> unlisted) {
    while (true) {
      Optional<String> typed = line(question.among(choices));
      endPrompt();
      Optional<T> picked = typed.flatMap(choices::pick).or(() -> typed.flatMap(unlisted));
      if (typed.isEmpty() || picked.isPresent()) {
        return picked;
      }
      if (!typed.get().isEmpty()) {
        console.say(Text.of("That is not on the menu. Type a number or a name, or 0 to quit."));
      }
    }
  }

  /** Leaves what has been said on a live screen until the user has read it. */
  public void waitForReader() {
    if (console instanceof LiveFrontend) {
      Choices<Boolean> back = new Choices<>(List.of(), List.of(new Choice<>("0", "Back", true)));
      line(new Question("", "Up and Down scroll, and Enter goes back.").among(back));
    }
  }

  /** Skips the answers that are left on the last line. */
  public void skipRestOfLine() {
    restOfLine.clear();
  }

  private Answer next(Question question) {
    while (restOfLine.isEmpty()) {
      Answer answer = console.read(question);
      if (!(answer instanceof Answer.Line line)) {
        return answer;
      }
      if (line.text().codePointCount(0, line.text().length()) > Keyboard.LONGEST_LINE) {
        console.warn("A line can have at most 4,096 characters.");
        return new Answer.Overlong(line.text().substring(0, OVERLONG_START) + "…");
      }
      String typed = line.text().strip();
      boolean isOurs = typed.equalsIgnoreCase(HELP) || typed.equalsIgnoreCase(QUIT);
      restOfLine.addAll(isOurs ? List.of(typed) : question.split().apply(typed));
    }
    return new Answer.Line(restOfLine.remove());
  }

  /** A pipe echoes nothing, so its prompt still needs a line end. */
  private void endPrompt() {
    if (console instanceof PlainFrontend) {
      console.say(Text.BLANK);
    }
  }
}
