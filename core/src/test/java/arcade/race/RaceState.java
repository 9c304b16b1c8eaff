package arcade.race;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import arcade.spi.Canvas;
import arcade.spi.Input;
import arcade.spi.Player;
import arcade.spi.Standing;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.View;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A moment of a race. A 3 can't be taken back, and "boom" stands for a bug in a plugin. */
record RaceState(Race.Deal deal, Total view, int seat, boolean allowsUndo)
    implements State<RaceState.Total> {
  /** All there is to see. */
  record Total(Text motto, int total) implements View {
    @Override
    public Text plain() {
      return motto.above("Total: " + total);
    }

    @Override
    public Text screen(Canvas canvas) {
      return motto.above(Text.of(Style.RIGHT_PLACE, "[" + total + "]"));
    }
  }

  @Override
  public List<String> participants() {
    return deal.players();
  }

  @Override
  public Status status() {
    if (view.total() < deal.goal()) {
      return new Status.Turn(seat, participants().get(seat) + " adds: ");
    }
    String winner = participants().get(1 - seat);
    return new Status.Over(
        winner + " won",
        List.of(
            new Standing(
                winner,
                Standing.Result.WON,
                List.of(new Standing.Tally("Goals", "reached", 1)),
                Map.of()),
            new Standing(participants().get(seat), Standing.Result.LOST, List.of(), Map.of())));
  }

  @Override
  public Optional<Player<Total>> computer() {
    return deal.computer() && seat == 1
        ? Optional.of((total, random) -> Integer.toString(1 + random.nextInt(2)))
        : Optional.empty();
  }

  @Override
  public Input read(String typed) {
    checkState(!typed.equals("boom"), "a bug");
    return typed.matches("[123]") ? new Input.Move(typed) : new Input.Refusal("Not " + typed + ".");
  }

  @Override
  public Step apply(String move) {
    checkArgument(move.matches("[123]"));
    Total total = new Total(view.motto(), view.total() + Integer.parseInt(move));
    RaceState next = new RaceState(deal, total, 1 - seat, !move.equals("3"));
    return new Step(
        next,
        next.status() instanceof Status.Over over ? Text.of(over.summary().key()) : Text.EMPTY);
  }
}
