package example;

import arcade.spi.Input;
import arcade.spi.Player;
import arcade.spi.Standing;
import arcade.spi.Standing.Result;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Text;
import java.util.List;
import java.util.Optional;

/** A moment of a game, and the moves that lead on from it. */
record Position(TicTacToe.Deal deal, Grid view) implements State<Grid> {
  @Override
  public List<String> participants() {
    return List.of("X", "O");
  }

  @Override
  public Status status() {
    if (view.isWonBy('X')) {
      return over("X wins!", Result.WON, Result.LOST);
    }
    if (view.isWonBy('O')) {
      return over("O wins!", Result.LOST, Result.WON);
    }
    return view.free().isEmpty()
        ? over("It's a draw.", Result.DREW, Result.DREW)
        : new Status.Turn(seat(), mark() + " takes cell: ");
  }

  @Override
  public Optional<Player<Grid>> computer() {
    return deal.computer() && seat() == 1 ? Optional.of(new Computer()) : Optional.empty();
  }

  @Override
  public Input read(String typed) {
    return view.free().contains(typed)
        ? new Input.Move(typed)
        : new Input.Refusal("Type the number of a free cell.");
  }

  @Override
  public Step apply(String move) {
    if (!view.free().contains(move)) {
      throw new IllegalArgumentException(move + " is no free cell");
    }
    Position next = new Position(deal, view.with(move, mark()));
    return new Step(
        next, next.status() instanceof Status.Over over ? Text.of(over.summary()) : Text.EMPTY);
  }

  @Override
  public boolean allowsUndo() {
    return true;
  }

  private int seat() {
    return 1 - view.free().size() % 2;
  }

  private char mark() {
    return "XO".charAt(seat());
  }

  private static Status over(String summary, Result x, Result o) {
    return new Status.Over(summary, List.of(new Standing("X", x), new Standing("O", o)));
  }
}
