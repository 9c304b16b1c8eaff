package arcade.bingo.internal.night.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.CardRanges;
import arcade.bingo.internal.cards.CardSet;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The one form in which a move is saved. It never guesses, so a kinder reader changes no save. */
public final class Notation {
  private Notation() {}

  /** A move as it is saved, with the cards' printed numbers. */
  public static String of(Move move, CardSet set) {
    if (move instanceof Move.Call call) {
      return set.balls().notation(call.ball());
    }
    if (move instanceof Move.TakeBack back) {
      return ":undo " + set.balls().notation(back.ball());
    }
    if (move instanceof Move.Check check) {
      return ":check" + numbers(check.cards(), set);
    }
    if (move instanceof Move.Share share) {
      return ":share" + numbers(share.cards(), set);
    }
    if (move instanceof Move.Join join) {
      return ":cards " + join.cards();
    }
    if (move instanceof Move.Pace pace) {
      return ":every " + pace.seconds();
    }
    return move instanceof Move.OfTheEvening ofTheEvening ? of(ofTheEvening) : ":next";
  }

  /** A move that runs the evening, as it is saved. */
  public static String of(Move.OfTheEvening move) {
    if (move instanceof Move.Name name) {
      String game = name.game().isPresent() ? "game " + name.game().getAsInt() + " " : "";
      return ":name " + game + name.card() + " " + name.name();
    }
    if (move instanceof Move.Credit credit) {
      return ":winner " + credit.prize() + " " + credit.name();
    }
    if (move instanceof Move.Offer offer) {
      return ":prize " + offer.prize();
    }
    if (move instanceof Move.Minute) {
      return ":minute";
    }
    return move instanceof Move.Start ? ":start" : ":skip";
  }

  /**
   * A saved move.
   *
   * @throws IllegalArgumentException if the text is none
   */
  public static Move parse(String saved, CardSet set) {
    List<String> words = Splitter.on(' ').splitToList(saved);
    Stream<Integer> numbers = words.stream().skip(1).map(Integer::parseUnsignedInt);
    Supplier<List<Integer>> cards =
        () ->
            numbers
                .map(number -> set.find(number).orElseThrow(IllegalArgumentException::new))
                .toList();
    Move move =
        switch (words.get(0)) {
          case ":check" -> new Move.Check(cards.get());
          case ":share" -> new Move.Share(cards.get());
          case ":every" -> new Move.Pace(numbers.findFirst().orElse(0));
          case ":cards" -> new Move.Join(CardRanges.parse(words.get(words.size() - 1)));
          case ":next" -> new Move.Next();
          case ":minute" -> new Move.Minute();
          case ":start" -> new Move.Start();
          case ":skip" -> new Move.Skip();
          case ":prize" -> new Move.Offer(after(1, words));
          case ":name" -> name(words);
          case ":winner" -> new Move.Credit(numbers.findFirst().orElse(0), after(2, words));
          case ":undo" -> new Move.TakeBack(ball(after(1, words), set.balls()));
          default -> new Move.Call(ball(saved, set.balls()));
        };
    checkArgument(of(move, set).equals(saved), "%s is no move", saved);
    return move;
  }

  private static String numbers(List<Integer> cards, CardSet set) {
    return cards.stream().map(index -> " " + set.cards().get(index).number()).collect(joining());
  }

  private static int ball(String saved, Balls balls) {
    return balls.all().stream()
        .filter(ball -> balls.notation(ball).equals(saved))
        .findFirst()
        .orElseThrow(IllegalArgumentException::new);
  }

  private static Move name(List<String> words) {
    boolean hasGame = after(1, words).startsWith("game ");
    String name = after(hasGame ? 4 : 2, words);
    OptionalInt game =
        hasGame ? OptionalInt.of(Integer.parseInt(words.get(2))) : OptionalInt.empty();
    return new Move.Name(game, Integer.parseInt(words.get(hasGame ? 3 : 1)), name);
  }

  private static String after(int count, List<String> words) {
    checkArgument(words.size() > count, "a text is missing");
    return String.join(" ", words.subList(count, words.size()));
  }
}
