package arcade.bingo.internal.play;

import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Card;
import arcade.spi.Input;
import arcade.spi.Numbers;
import arcade.spi.Text;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says what the caller's typing means. */
final class CallReader {
  static final String CHECK = ":check";
  static final String NEXT = ":next";
  private static final String CARD = ":card";
  private static final String CALLS = ":calls";

  private static final Pattern BALL = Pattern.compile("(?i)(?:([BINGO])[ -]?)?([+-]?\\d\\S*)");
  private static final String CARD_COMMAND = "(?i):(?:check|card)(?: .*)?$";
  private static final Pattern INPUT = Pattern.compile(CARD_COMMAND + "|\\S+");
  private static final Pattern LETTERED_INPUT =
      Pattern.compile(CARD_COMMAND + "|[BINGO] +\\d+(?!\\S)|\\S+");
  private static final Splitter WORDS = Splitter.on(CharMatcher.anyOf(" ,")).omitEmptyStrings();

  private final CallerView view;
  private final List<Integer> draws;

  CallReader(CallerView view, List<Integer> draws) {
    this.view = view;
    this.draws = draws;
  }

  /** Each ball is an input; a command about cards takes the rest of its line. */
  List<String> split(String line) {
    if (line.isEmpty() && !draws.isEmpty()) {
      return List.of("");
    }
    return (view.set().balls().areLettered() ? LETTERED_INPUT : INPUT)
        .matcher(Numbers.narrow(line))
        .results()
        .map(input -> input.group().replaceAll(" +", " "))
        .toList();
  }

  Input read(String typed) {
    List<String> words = WORDS.splitToList(typed);
    return switch (words.isEmpty() ? "" : words.get(0).toLowerCase(Locale.ROOT)) {
      case CALLS -> new Input.Reply(calls());
      case CARD -> aboutCards(words, this::show);
      case CHECK -> aboutCards(words, this::check);
      case NEXT ->
          view.claims() || view.set().cards().isEmpty()
              ? new Input.Move(NEXT)
              : new Input.Refusal("A stage ends when a card completes it.");
      default -> draws.isEmpty() ? call(typed) : draw(typed);
    };
  }

  /** The ball in a move's notation, such as B12. */
  static int ballOf(String move) {
    return Integer.parseInt(CharMatcher.anyOf(Balls.LETTERS).trimLeadingFrom(move));
  }

  /** The indexes of the cards in the notation of a {@code :check}. */
  List<Integer> cardsOf(String move) {
    return WORDS
        .splitToStream(move)
        .skip(1)
        .map(card -> view.set().find(card).orElseThrow(IllegalArgumentException::new))
        .distinct()
        .toList();
  }

  private Input draw(String typed) {
    if (typed.isEmpty()) {
      return new Input.Move(view.set().balls().label(draws.get(view.calls().count())));
    }
    return typed.equals("0")
        ? new Input.Quit()
        : new Input.Refusal("Press Enter to draw a ball, or type :help.");
  }

  private Input call(String typed) {
    Balls balls = view.set().balls();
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
      return new Input.Quit();
    }
    if (ball <= 0 || ball > balls.count()) {
      return outOfRange;
    }
    if (!balls.label(ball).startsWith(letter)) {
      List<Integer> column = balls.fifth(Balls.LETTERS.indexOf(letter));
      return new Input.Refusal(
          letter
              + " runs from "
              + column.get(0)
              + " to "
              + Iterables.getLast(column)
              + " and "
              + ball
              + " is "
              + balls.label(ball)
              + ", please call again!");
    }
    return view.calls().has(ball)
        ? new Input.Refusal("The number " + ball + " is repeated, please call again!")
        : new Input.Move(balls.label(ball));
  }

  private Text calls() {
    String all = view.calls().balls().stream().map(view.set().balls()::label).collect(joining(" "));
    return Text.wrapped(
        all.isEmpty()
            ? "No ball has been called yet."
            : "Calls (" + view.calls().count() + "): " + all,
        79);
  }

  private Input aboutCards(List<String> words, Function<List<Integer>, Input> answer) {
    List<Card> cards = view.set().cards();
    if (cards.isEmpty()) {
      return new Input.Refusal(
          "No cards are in play. Check the card against :calls; :next ends the stage.");
    }
    if (words.size() == 1) {
      return new Input.Refusal(
          "Name the card, as in " + words.get(0) + " " + cards.get(0).number() + ".");
    }
    for (String card : words.subList(1, words.size())) {
      if (view.set().find(card).isEmpty()) {
        IntSummaryStatistics numbers = cards.stream().mapToInt(Card::number).summaryStatistics();
        return new Input.Refusal(
            "Card "
                + card
                + " is not in play. The cards run from "
                + numbers.getMin()
                + " to "
                + numbers.getMax()
                + ".");
      }
    }
    return answer.apply(cardsOf(String.join(" ", words)));
  }

  private Input show(List<Integer> indexes) {
    return new Input.Reply(
        Text.of(view.set().origin() + ".")
            .above(
                Text.stack(
                    indexes.stream().map(index -> CardsPicture.plainCard(view, index)).toList())));
  }

  /** A check that wins the stage is a move; any other changes nothing. */
  private Input check(List<Integer> indexes) {
    List<Claim> claims = indexes.stream().map(index -> Claim.check(view, index)).toList();
    if (claims.stream().noneMatch(Claim::holds)) {
      return new Input.Reply(Claim.report(view, claims));
    }
    return new Input.Move(
        CHECK
            + indexes.stream()
                .map(index -> " " + view.set().cards().get(index).number())
                .collect(joining()));
  }
}
