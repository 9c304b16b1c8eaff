package arcade.internal.frontend;

import static arcade.internal.Catalogue.message;

import arcade.internal.terminal.Keyboard;
import arcade.spi.Allowance;
import arcade.spi.Scene;
import arcade.spi.Settings;
import arcade.spi.Text;
import arcade.spi.View;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The conversation with the user: lines of plain output, or a screen that is redrawn whole. It
 * answers {@code :help} and {@code :quit} itself, at every question.
 */
public abstract class Frontend implements AutoCloseable {
  private static final String HELP = ":help";
  private static final String QUIT = ":quit";
  private static final int OVERLONG_START = 20;

  private final Deque<String> restOfLine = new ArrayDeque<>();

  /** Shows a view: printed, or on the screen until another takes its place. */
  public abstract void show(String title, View view);

  /** A view in the form that suits this front end, to be said among other things. */
  public abstract Text rendered(View view);

  /** Gives the whole of a live screen to what is said next. */
  public abstract void clear(String title);

  /** Says something: printed, or under the view until the next line is entered. */
  public abstract void say(Text text);

  /** Says something that is no part of the output: on standard error, or on the screen. */
  public abstract void warn(String lines);

  /** Shows how far some work has come, in a line that the next replaces; only on a terminal. */
  public abstract void progress(String line);

  /** Sets what a terminal is left with when the program ends, however it does. */
  public abstract void leaveBehind(Text text);

  /** Keeps what has been said on a live screen until the user has read it. */
  public abstract void waitForReader();

  /** Ends a line or a paragraph of plain output. A live screen needs no such thing. */
  public abstract void endLine();

  /** Whether someone is there to answer the questions that a script would not expect. */
  public abstract boolean isAttended();

  /** Whether it redraws a screen, on which the arrow keys choose. */
  public boolean isLive() {
    return false;
  }

  /** Whether it is for a screen reader. */
  public boolean isSpoken() {
    return false;
  }

  /** Shows a list until the user does something to it. */
  public abstract ListAction act(ListPage page);

  /** Has a form filled in. */
  public abstract Form.Filled fill(Form form);

  /**
   * Shows pages under their titles, one at a time, or else prints the whole that they are made
   * from.
   */
  public abstract void browse(Supplier<Map<String, Text>> pages, Supplier<Text> whole);

  /** Takes on the look that the host's settings now give, and shows a sample of any motion. */
  public abstract void restyle(Settings settings, List<Scene> sample);

  /** What shows one game. */
  public abstract Presenter presenter(String title);

  /** An allowance as its clock runs here; empty if none does. */
  public abstract Optional<Allowance> timing(Allowance allowance);

  @Override
  public abstract void close();

  /** Puts a prompt before the user, whether or not its answer has been typed already. */
  protected abstract void prompt(Question question);

  /** Waits for a line as it was typed, the end of a turn's time, or the end of input. */
  protected abstract Answer read(Question question);

  /** Asks for a line; empty if the user leaves. */
  public final Optional<String> line(Question question) {
    Answer answer = ask(question);
    if (answer instanceof Answer.Overlong) {
      return line(question);
    }
    return answer instanceof Answer.Line line ? Optional.of(line.text()) : Optional.empty();
  }

  /**
   * Asks until one of the choices is picked; empty if the user leaves.
   *
   * @param unlisted what an answer means that is not among the choices, if anything
   */
  public final <T> Optional<T> choose(
      Question question, Choices<T> choices, Function<String, Optional<T>> unlisted) {
    while (true) {
      Answer answer = ask(question.among(choices));
      endLine();
      Optional<String> typed =
          answer instanceof Answer.Line line ? Optional.of(line.text()) : Optional.empty();
      Optional<T> picked = choices.pick(answer).or(() -> typed.flatMap(unlisted));
      if (answer instanceof Answer.Leave || picked.isPresent()) {
        return picked;
      }
      if (!typed.orElse("").isEmpty()) {
        say(
            Text.of(
                message(choices.row().isEmpty() && isLive() ? "choose.arrows" : "choose.unknown")));
      }
    }
  }

  /** Asks a question to which anything but yes is no; empty if the user leaves. */
  public final Optional<Boolean> confirm(String prompt) {
    return line(new Question(prompt, message("confirm.help")).leftByEscape())
        .map(typed -> typed.matches("(?iu)" + message("yes")));
  }

  /** Skips the answers that are left on the last line. */
  public final void skipRestOfLine() {
    restOfLine.clear();
  }

  /** Asks until there is an answer other than {@code :help}, for which any clock stops. */
  public final Answer ask(Question question) {
    while (true) {
      prompt(question);
      Answer answer = next(question);
      String typed = answer instanceof Answer.Line line ? line.text() : "";
      if (!typed.equalsIgnoreCase(HELP)) {
        return typed.equalsIgnoreCase(QUIT) ? new Answer.Leave() : answer;
      }
      question.clock().pause();
      endLine();
      say(question.help().get());
    }
  }

  private Answer next(Question question) {
    while (restOfLine.isEmpty()) {
      Answer answer = read(question);
      if (!(answer instanceof Answer.Line line)) {
        return answer;
      }
      if (line.text()
          .lines()
          .anyMatch(each -> each.codePointCount(0, each.length()) > Keyboard.LONGEST_LINE)) {
        warn(message("line.too-long"));
        return new Answer.Overlong(line.text().substring(0, OVERLONG_START) + "…");
      }
      if (line.text().indexOf('\0') >= 0) {
        warn(message("line.lost-letter"));
        prompt(question);
        continue;
      }
      boolean keepsTabs =
          question.kind() == Question.Kind.LIST || question.kind() == Question.Kind.FIELD;
      String typed = (keepsTabs ? line.text() : line.text().replace('\t', ' ')).strip();
      boolean isOurs = typed.equalsIgnoreCase(HELP) || typed.equalsIgnoreCase(QUIT);
      restOfLine.addAll(isOurs ? List.of(typed) : question.split().apply(typed));
    }
    return new Answer.Line(restOfLine.remove());
  }
}
