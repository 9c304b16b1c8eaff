package arcade.bingo.internal.play;

import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.cards.Card;
import arcade.spi.Board;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * How one card stands against the pattern in play.
 *
 * @param mask the cells that it completed first, or else those that it is nearest to completing
 * @param missing the numbers of those cells that have not been called
 * @param call the call that completed them; 0 while any is missing
 */
record Claim(int index, int mask, List<Integer> missing, int call) {
  static Claim check(CallerView view, int index) {
    Board board = view.board(index);
    Card card = view.set().cards().get(index);
    return view.stage().masks().stream()
        .map(
            mask -> {
              List<Integer> missing = board.numbers(mask & ~board.marks());
              return new Claim(
                  index,
                  mask,
                  missing,
                  missing.isEmpty() ? view.calls().completing(card, mask) : 0);
            })
        .min(
            Comparator.comparingInt((Claim claim) -> claim.missing.size())
                .thenComparingInt(Claim::call))
        .orElseThrow();
  }

  boolean holds() {
    return missing.isEmpty();
  }

  /** The cards under the name of their deck, and then a verdict on each. */
  static Text report(CallerView view, List<Claim> claims) {
    List<Text> lines =
        new ArrayList<>(List.of(Text.of(view.set().origin() + ". " + view.patternLine() + ".")));
    claims.forEach(claim -> lines.add(CardsPicture.plainCard(view, claim.index)));
    claims.forEach(claim -> lines.add(Text.wrapped(claim.verdict(view), 79)));
    return Text.stack(lines);
  }

  String verdict(CallerView view) {
    String holder = view.set().holder(index);
    return holds()
        ? holder
            + " was complete at call "
            + call
            + " ("
            + view.label(call)
            + "), with "
            + labels(view, view.board(index).numbers(mask))
            + "."
        : holder + " is not complete: it is missing " + labels(view, missing) + ".";
  }

  private static String labels(CallerView view, List<Integer> numbers) {
    return numbers.stream()
        .filter(number -> number != Board.FREE)
        .map(view.set().balls()::label)
        .collect(joining(view.set().balls().areItems() ? ", " : " "));
  }
}
