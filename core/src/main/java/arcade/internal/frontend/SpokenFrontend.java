package arcade.internal.frontend;

import static arcade.internal.Catalogue.message;

import arcade.spi.Allowance;
import arcade.spi.Text;
import arcade.spi.View;
import com.google.common.base.CharMatcher;
import com.google.common.base.Stopwatch;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A conversation for a screen reader: plain lines, with words for what the eye gets from colour and
 * shape.
 */
final class SpokenFrontend extends PlainFrontend {
  private static final Duration SHORT_TIME = Duration.ofSeconds(5);

  /** Boxes, blocks and the squares of a shared result. */
  private static final Pattern DRAWING = Pattern.compile("[\\u2500-\\u25FF⬛🟩🟨🟧🟦\\u3000]");

  private final boolean hasClock;

  /** A line that was still awaited when time ran out. */
  private Optional<CompletableFuture<Answer>> awaited = Optional.empty();

  private Optional<Allowance> allowance = Optional.empty();
  private Stopwatch used = Stopwatch.createUnstarted();
  private boolean isTimed;

  SpokenFrontend(Environment environment) {
    super(environment);
    hasClock = environment.terminal().isPresent();
  }

  @Override
  public boolean isSpoken() {
    return true;
  }

  @Override
  public boolean isAttended() {
    return true;
  }

  @Override
  public void show(String title, View view) {
    say(view.spoken());
  }

  @Override
  public Presenter presenter(String title, Optional<Duration> timeLeft) {
    return new SpokenPresenter(this);
  }

  @Override
  public void progress(String line) {}

  /** Each line in words. One that was only a drawing is left out. */
  @Override
  public void say(Text text) {
    super.say(
        Text.stack(
            text.lines().stream()
                .map(SpokenFrontend::inWords)
                .filter(line -> !line.isEmpty())
                .map(Text::of)
                .toList()));
  }

  @Override
  public void endLine() {
    super.say(hasClock ? Text.EMPTY : Text.BLANK);
  }

  /**
   * Asks for a move. On a terminal any clock runs, and goes on from the last turn if it has the
   * same purpose.
   */
  Answer askInTime(Question question, Optional<Allowance> given) {
    if (!hasClock || given.isEmpty()) {
      return given
          .flatMap(Allowance::moveWithoutClock)
          .<Answer>map(Answer.Timeout::new)
          .orElseGet(() -> ask(question));
    }
    if (!given.get().isPace()
        && !allowance.map(Allowance::purpose).equals(given.map(Allowance::purpose))) {
      say(Text.of(message("spoken.time", given.get().time().toSeconds())));
    }
    used =
        allowance.map(Allowance::purpose).equals(given.map(Allowance::purpose))
            ? used
            : Stopwatch.createStarted();
    allowance = given;
    isTimed = true;
    try {
      return ask(question);
    } finally {
      isTimed = false;
    }
  }

  @Override
  Answer read(Question question) {
    CompletableFuture<Answer> line =
        awaited.orElseGet(
            () ->
                CompletableFuture.supplyAsync(
                    () -> super.read(question),
                    task -> {
                      Thread reader = new Thread(task);
                      reader.setDaemon(true);
                      reader.start();
                    }));
    awaited = Optional.empty();
    if (!isTimed) {
      return line.join();
    }
    Allowance running = allowance.orElseThrow();
    if (!running.isPace()
        && running.time().minus(used.elapsed()).compareTo(SHORT_TIME) > 0
        && !arrives(line, running.time().minus(SHORT_TIME))) {
      super.say(Text.BLANK.above(message("spoken.time-short", SHORT_TIME.toSeconds())));
    }
    if (arrives(line, running.time())) {
      return line.join();
    }
    awaited = Optional.of(line);
    allowance = Optional.empty();
    super.say(Text.BLANK);
    return new Answer.Timeout(running.move());
  }

  private boolean arrives(CompletableFuture<Answer> line, Duration byThen) {
    return line.thenApply(any -> true)
        .completeOnTimeout(false, byThen.minus(used.elapsed()).toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  /**
   * A tile is its letter and what its style means, and the tiles of a guess are parted by commas.
   */
  private static String inWords(List<Text.Span> line) {
    StringBuilder words = new StringBuilder();
    for (Text.Span span : line) {
      String key =
          switch (span.style()) {
            case RIGHT_PLACE -> "spoken.right";
            case ELSEWHERE -> "spoken.elsewhere";
            case ABSENT -> "spoken.absent";
            default -> "";
          };
      words.append(
          key.isEmpty()
              ? span.characters()
              : message(key, CharMatcher.anyOf("[]() ").removeFrom(span.characters())) + ",");
    }
    return StringUtils.normalizeSpace(DRAWING.matcher(words).replaceAll(" "))
        .replaceFirst(",$", ".");
  }
}
