package arcade.bingo.internal.play;

import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.cards.Card;
import arcade.bingo.internal.cards.CardRanges;
import arcade.bingo.internal.cards.CardSet;
import arcade.spi.Input;
import arcade.spi.Names;
import arcade.spi.Numbers;
import arcade.spi.Text;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says what the caller's typing means. */
final class CallReader {
  static final int SLOWEST_PACE = 600;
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

  /** Each number is an input. An item is a whole line, and so is anything like a command. */
  List<String> split(String line) {
    if (line.isEmpty() && !draws.isEmpty()) {
      return List.of("");
    }
    if (view.set().balls().areItems() && !line.isEmpty() && !line.startsWith(":")) {
      return List.of(line);
    }
    String narrow = Numbers.narrow(line).replaceAll("\\s+", " ");
    if (narrow.startsWith(":") || Commands.meant(narrow).isPresent()) {
      return List.of(narrow);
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
      case Commands.CALLS -> new Input.Reply(calls());
      case Commands.WINNERS -> new Input.Reply(view.evening().list());
      case Commands.CARD -> aboutCards(joiningNames(words), this::show);
      case Commands.CHECK -> aboutCards(joiningNames(words), this::check);
      default -> view.isOver() ? new Input.Refusal("The game is over.") : readInPlay(typed, words);
    };
  }

  private Input readInPlay(String typed, List<String> words) {
    if (typed.equalsIgnoreCase(Commands.NEXT)) {
      return view.claims() || view.set().cards().isEmpty()
          ? new Input.Move(Commands.NEXT)
          : new Input.Refusal("A stage ends when a card completes it.");
    }
    if (!words.isEmpty() && words.get(0).equalsIgnoreCase(Commands.EVERY)) {
      return pace(words);
    }
    Optional<String> meant = Commands.meant(typed);
    if (meant.isPresent() && !isCall(typed, words)) {
      return new Input.Refusal("Did you mean " + meant.get() + "?");
    }
    return draws.isEmpty() ? new BallReader(view).read(typed) : draw(typed);
  }

  /**
   * Whether a line is read as a call, however like a command it is. A lone word may be part of an
   * item, and in the classic game it gets the fixed refusal.
   */
  private boolean isCall(String typed, List<String> words) {
    boolean isLoneWord = words.size() == 1 && !typed.startsWith(":");
    boolean takesWords = view.set().balls().areItems() || view.set().kind() == CardSet.Kind.CLASSIC;
    return draws.isEmpty() && ((isLoneWord && takesWords) || new BallReader(view).namesItem(typed));
  }

  private Input pace(List<String> words) {
    if (draws.isEmpty()) {
      return new Input.Refusal("In this game the host calls, so there is no pace to set.");
    }
    int seconds = words.size() == 2 ? Numbers.whole(words.get(1)).orElse(-1) : -1;
    return seconds < 0 || seconds > SLOWEST_PACE
        ? new Input.Refusal("Give the seconds, from 0 to 600, as in :every 8.")
        : new Input.Move(Commands.EVERY + " " + seconds);
  }

  /** The indexes of the cards in the notation of a check. */
  List<Integer> cardsOf(String move) {
    return indexes(WORDS.splitToList(move));
  }

  private List<Integer> indexes(List<String> words) {
    return words.stream()
        .skip(1)
        .map(card -> view.set().find(card).orElseThrow(IllegalArgumentException::new))
        .distinct()
        .toList();
  }

  /** A command's words, with each run that is a card's name as one. The longest name wins. */
  private List<String> joiningNames(List<String> words) {
    Map<String, String> names = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    view.set().players().forEach(name -> names.put(String.join(" ", WORDS.split(name)), name));
    List<String> joined = new ArrayList<>(words.subList(0, 1));
    for (int start = 1, end; start < words.size(); start = end) {
      end = Math.min(words.size(), start + Names.LONGEST / 2);
      while (end > start + 1
          && !names.containsKey(Names.composed(String.join(" ", words.subList(start, end))))) {
        end--;
      }
      String run = Names.composed(String.join(" ", words.subList(start, end)));
      joined.add(names.getOrDefault(run, run));
    }
    return joined;
  }

  private Input draw(String typed) {
    if (typed.isEmpty()) {
      return new Input.Move(new BallReader(view).notation(draws.get(view.calls().count())));
    }
    return typed.equals("0")
        ? new Input.Quit(view.set().balls().areLettered())
        : new Input.Refusal("Press Enter to draw a ball, or type :help.");
  }

  private Text calls() {
    String all =
        IntStream.rangeClosed(1, view.calls().count())
            .mapToObj(view::told)
            .collect(joining(view.set().balls().areItems() ? "; " : " "));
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
        if (view.set().hasGaps()) {
          return new Input.Refusal(
              "Card " + card + " is not in play. The cards are " + CardRanges.of(cards) + ".");
        }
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
    return answer.apply(indexes(words));
  }

  private Input show(List<Integer> indexes) {
    return new Input.Reply(
        Text.of(view.set().origin() + ".")
            .above(
                Text.stack(
                    indexes.stream().map(index -> CardsPicture.plainCard(view, index)).toList())),
        Optional.of(new CheckPicture(view, indexes)));
  }

  /**
   * A check that wins the stage, or shares a prize of this call, is a move; any other changes
   * nothing.
   */
  private Input check(List<Integer> indexes) {
    String cards =
        indexes.stream()
            .map(index -> " " + view.set().cards().get(index).number())
            .collect(joining());
    if (view.isOver()
        && !view.checked().isEmpty()
        && !view.lateWinners(view.stages().size() - 1, indexes).isEmpty()) {
      // After the game a move replaces the last, so this one names the earlier cards again.
      return new CallReader(view.beforeLastPrize(), draws)
          .check(Stream.concat(view.checked().stream(), indexes.stream()).distinct().toList());
    }
    if (!view.isOver()
        && IntStream.range(0, view.winners().size())
            .anyMatch(stage -> !view.lateWinners(stage, indexes).isEmpty())) {
      return new Input.Move(Commands.SHARE + cards);
    }
    if (!view.isOver() && indexes.stream().anyMatch(index -> Claim.check(view, index).holds())) {
      return new Input.Move(Commands.CHECK + cards);
    }
    CheckPicture picture = new CheckPicture(view, indexes);
    return new Input.Reply(picture.plain(), Optional.of(picture));
  }
}
