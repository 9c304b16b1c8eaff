package arcade.internal.frontend;

import arcade.internal.terminal.Key;
import arcade.internal.terminal.Terminal;
import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A question on a live screen: the model, and how an event updates it. {@link Screen} is its view.
 *
 * @param clock the time for the answer
 * @param reached the choice that the arrow keys have reached
 * @param scrolled how many lines of long news are above the window
 * @param deafUntil until when a key that draws a ball counts as held down
 * @param answer empty until there is one
 */
record Prompt(
    Page page,
    Question question,
    LineEditor line,
    Optional<Countdown> clock,
    int reached,
    int scrolled,
    Duration deafUntil,
    Optional<Answer> answer)
    implements Model<Prompt> {
  /** A key that is held down repeats at least this often. */
  static final Duration REPEAT_GAP = Duration.ofMillis(100);

  /** How often a running clock is redrawn. */
  private static final Duration TICK = Duration.ofMillis(200);

  /** A question that has just been put. */
  static Prompt of(
      Page page,
      Question question,
      LineEditor line,
      Optional<Countdown> clock,
      Duration deafUntil) {
    return new Prompt(
        page, question, line, clock, question.choices().first(), 0, deafUntil, Optional.empty());
  }

  @Override
  public Frame view(Terminal.Size size) {
    return new Screen(this, size).draw().frame();
  }

  @Override
  public boolean isDone() {
    return answer.isPresent();
  }

  @Override
  public Duration patience() {
    return clock
        .filter(Countdown::isRunning)
        .map(running -> Comparators.min(TICK, running.left()))
        .orElse(FOREVER);
  }

  @Override
  public Prompt update(Event event) {
    Prompt later = editing(line, clock.map(countdown -> countdown.after(event.waited())));
    Prompt next =
        event.key() instanceof Key.Typed typed
            ? later.type(typed.character())
            : later.press((Key.Named) event.key(), event);
    return next.clock
        .filter(countdown -> countdown.left().isZero() && next.answer.isEmpty())
        .map(
            spent ->
                next.answering(
                    new Answer.Timeout(spent.allowance().move()), line.pressing(Key.Named.ESCAPE)))
        .orElse(next);
  }

  /** Space on an empty line pauses. Other typing starts a time limit, and stops a pace. */
  private Prompt type(char character) {
    return clock.isPresent() && character == ' ' && line.isEmpty()
        ? editing(line, clock.map(countdown -> countdown.running(!countdown.isRunning())))
        : editing(
            line.typing(character),
            clock.map(countdown -> countdown.running(!countdown.allowance().isPace())));
  }

  private Prompt press(Key.Named key, Event event) {
    if (key == Key.Named.CLOSED || (key == Key.Named.END_OF_INPUT && line.isEmpty())) {
      return answering(new Answer.Leave(), line);
    }
    if (key == Key.Named.ENTER && clock.filter(Countdown::hidesPosition).isPresent()) {
      return editing(line, clock.map(countdown -> countdown.running(true)));
    }
    String shortcut = line.isEmpty() && key != Key.Named.TAB ? question.shortcuts().get(key) : null;
    if (shortcut != null) {
      return answering(new Answer.Line(shortcut), line);
    }
    if (key == Key.Named.TAB && question.shortcuts().containsKey(key)) {
      LineEditor typed = line;
      for (char character : Lists.charactersOf(question.shortcuts().get(key))) {
        typed = typed.typing(character);
      }
      return editing(typed, clock);
    }
    boolean isClicker =
        key == Key.Named.PAGE_DOWN
            && question.takesClicker()
            && page.news().height() < event.size().height() / 2;
    int lines = isClicker ? 0 : linesScrolledBy(key, event.size());
    int hidden = lines == 0 ? 0 : new Screen(this, event.size()).draw().hiddenNews();
    if (hidden > 0) {
      return moving(reached, Math.max(0, Math.min(hidden, scrolled + lines)), deafUntil);
    }
    OptionalInt choice =
        line.isEmpty() ? question.choices().moved(reached, key) : OptionalInt.empty();
    if (choice.isPresent()) {
      return moving(choice.getAsInt(), scrolled, deafUntil);
    }
    boolean draws = key == Key.Named.ENTER || key == Key.Named.RIGHT || key == Key.Named.PAGE_DOWN;
    if (draws && line.isEmpty() && question.takesClicker()) {
      Prompt pressed = moving(reached, scrolled, event.now().plus(REPEAT_GAP));
      return event.now().compareTo(deafUntil) < 0 ? pressed : pressed.enter();
    }
    return key == Key.Named.ENTER ? enter() : editing(line.pressing(key), clock);
  }

  private static int linesScrolledBy(Key.Named key, Terminal.Size size) {
    int page = Math.max(1, size.height() - 6);
    return switch (key) {
      case UP -> -1;
      case DOWN -> 1;
      case PAGE_UP -> -page;
      case PAGE_DOWN -> page;
      default -> 0;
    };
  }

  private Prompt enter() {
    return answering(
        new Answer.Line(line.text().isBlank() ? question.choices().key(reached) : line.text()),
        line.pressing(Key.Named.ENTER));
  }

  private Prompt editing(LineEditor edited, Optional<Countdown> countdown) {
    return new Prompt(page, question, edited, countdown, reached, scrolled, deafUntil, answer);
  }

  private Prompt moving(int choice, int top, Duration deaf) {
    return new Prompt(page, question, line, clock, choice, top, deaf, answer);
  }

  private Prompt answering(Answer given, LineEditor left) {
    return new Prompt(
        page, question, left, clock, reached, scrolled, deafUntil, Optional.of(given));
  }
}
