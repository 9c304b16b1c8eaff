package arcade.spi;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A computer player.
 *
 * @param <V> what it may see
 */
@FunctionalInterface
public interface Player<V extends View> {
  /** What it types, which is checked like a person's input. All its chance is in {@code random}. */
  String choose(V view, Random random);

  /** A player for any open game: it wins if it can, else lets nobody win at once, else moves. */
  static <S extends OpenState<S>> Player<S> cautious() {
    return (state, random) -> {
      List<String> moves = new ArrayList<>(state.moves());
      Collections.shuffle(moves, random);
      return moves.stream()
          .filter(move -> wins(state, move))
          .findFirst()
          .or(() -> moves.stream().filter(move -> !canBeWon(state.after(move))).findFirst())
          .orElse(moves.get(0));
    };
  }

  private static <S extends OpenState<S>> boolean canBeWon(S state) {
    return state.status() instanceof Status.Turn
        && state.moves().stream().anyMatch(move -> wins(state, move));
  }

  private static <S extends OpenState<S>> boolean wins(S state, String move) {
    return state.status() instanceof Status.Turn turn
        && state.after(move).status() instanceof Status.Over over
        && over.standings().stream()
            .anyMatch(
                standing ->
                    standing.result() == Standing.Result.WON
                        && standing.name().equals(state.participants().get(turn.seat())));
  }
}
