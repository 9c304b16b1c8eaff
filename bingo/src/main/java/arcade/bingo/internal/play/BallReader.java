package arcade.bingo.internal.play;

import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Item;
import arcade.spi.Input;
import arcade.spi.Numbers;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Says which ball a host has typed: by its number, or by enough of its item. */
record BallReader(CallerView view) {
  private static final Pattern BALL = Pattern.compile("(?i)(?:([BINGO])[ -]?)?([+-]?\\d\\S*)");
  private static final Pattern PUNCTUATION = Pattern.compile("[\\p{P}`´](?!\\d)");
  private static final int MOST_SUGGESTED = 4;

  /** The move that calls a ball. An item is quoted, so that it is never a command. */
  String notation(int ball) {
    return balls().areItems() ? '"' + balls().label(ball) + '"' : balls().label(ball);
  }

  /** The ball in a move's notation. */
  int ballOf(String move) {
    return balls().all().stream()
        .filter(ball -> notation(ball).equals(move))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(move + " is no ball"));
  }

  Input read(String typed) {
    return balls().areItems() ? item(typed) : number(typed);
  }

  /** Whether a line names an item, and so is no mistyped command. */
  boolean namesItem(String typed) {
    return typed.startsWith(":")
        ? balls().items().stream()
            .anyMatch(
                item -> key(item.text()).equals(key(typed)) || key(item.clue()).equals(key(typed)))
        : fitting(typed).size() == 1;
  }

  /** The items that a text fits best. Punctuation counts only where it tells items apart. */
  private List<Integer> fitting(String typed) {
    String key = key(typed);
    String bare = bare(typed);
    return Stream.<Predicate<Item>>of(
            item -> typed.equals('"' + item.text() + '"') || typed.equals(item.text()),
            item -> key(item.text()).equals(key),
            item -> key(item.clue()).equals(key),
            item ->
                !bare.isEmpty()
                    && (bare(item.text()).equals(bare) || bare(item.clue()).equals(bare)),
            item -> key(item.text()).startsWith(key),
            item -> key(item.text()).contains(key),
            item -> !bare.isEmpty() && bare(item.text()).contains(bare))
        .map(this::matching)
        .filter(balls -> !balls.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** Punctuation before a figure stays, so that -3 is never 3, and 1.5 never 15. */
  private static String bare(String text) {
    return PUNCTUATION.matcher(key(text)).replaceAll("");
  }

  private Input item(String typed) {
    List<Integer> found = fitting(typed);
    if (found.size() != 1) {
      String some = found.stream().limit(MOST_SUGGESTED).map(balls()::label).collect(joining(", "));
      return new Input.Refusal(
          found.isEmpty()
              ? "No item matches that."
              : found.size() + " items match, such as " + some + ". Type more.");
    }
    return view.calls().has(found.get(0))
        ? new Input.Refusal(balls().label(found.get(0)) + " is repeated, please call again!")
        : new Input.Move(notation(found.get(0)));
  }

  private List<Integer> matching(Predicate<Item> test) {
    return balls().all().stream().filter(ball -> test.test(balls().item(ball))).toList();
  }

  private static String key(String text) {
    return StringUtils.stripAccents(text).toLowerCase(Locale.ROOT).replace(" ", "");
  }

  private Input number(String typed) {
    Balls balls = balls();
    Input outOfRange =
        new Input.Refusal(
            "The number must be between 1 to " + balls.count() + ", please call again!");
    Matcher call = BALL.matcher(typed);
    if (!call.matches() || (call.group(1) != null && !balls.areLettered())) {
      return outOfRange;
    }
    String letter = Strings.nullToEmpty(call.group(1)).toUpperCase(Locale.ROOT);
    int ball = Numbers.whole(call.group(2)).orElse(-1);
    if (ball == 0 && letter.isEmpty()) {
      return new Input.Quit(balls.areLettered());
    }
    if (ball <= 0 || ball > balls.count()) {
      return outOfRange;
    }
    if (!balls.label(ball).startsWith(letter)) {
      List<Integer> column = balls.fifth(Balls.LETTERS.indexOf(letter));
      return new Input.Refusal(
          "%s runs from %s to %s and %s is %s, please call again!"
              .formatted(
                  letter, column.get(0), Iterables.getLast(column), ball, balls.label(ball)));
    }
    return view.calls().has(ball)
        ? new Input.Refusal("The number " + ball + " is repeated, please call again!")
        : new Input.Move(balls.label(ball));
  }

  private Balls balls() {
    return view.set().balls();
  }
}
