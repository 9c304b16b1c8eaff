package arcade.spi;

import static arcade.spi.Messages.message;
import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;

/**
 * The short way to a {@link State}, for a game that hides nothing and can list its moves. The state
 * is its own view, any move can be taken back, and the last move announces the result.
 *
 * @param <S> the implementing class
 */
public interface OpenState<S extends OpenState<S>> extends State<S>, View {
  /** What the seat to move may type. */
  List<String> moves();

  /** The state after one of the {@link #moves}. */
  S after(String move);

  @Override
  @SuppressWarnings("unchecked") // S is the class of this object.
  default S view() {
    return (S) this;
  }

  @Override
  default Input read(String typed) {
    return moves().stream()
        .filter(typed::equalsIgnoreCase)
        .<Input>map(Input.Move::new)
        .findFirst()
        .orElseGet(() -> new Input.Refusal(message("one-of", String.join(", ", moves()))));
  }

  @Override
  default Step apply(String move) {
    checkArgument(moves().contains(move), "%s can't be played here", move);
    S next = after(move);
    return new Step(
        next,
        next.status() instanceof Status.Over over
            ? Text.of(Messages.of(getClass()).say(over.summary()))
            : Text.EMPTY);
  }

  @Override
  default boolean allowsUndo() {
    return true;
  }
}
