package arcade.dice;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.spi.Allowance;
import arcade.spi.Canvas;
import arcade.spi.Input;
import arcade.spi.Player;
import arcade.spi.Scene;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Text;
import arcade.spi.View;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** A moment of a game of dice. The computer always guesses 2, and "error" stands for a bad bug. */
record DiceState(Dice.Deal deal, int moves, boolean won) implements State<DiceState.Cup> {
  private static final String LATE = "late";
  private static final int MOST_MOVES = 8;

  /** What one seat sees. */
  record Cup(String die, int moves, int padding, Supplier<String> blurted) implements View {
    @Override
    public Text spoken() {
      return plain().plus(blurted.get());
    }

    @Override
    public Text plain() {
      return Text.of("Your die: " + die + ". Moves: " + moves + " ".repeat(padding));
    }
  }

  @Override
  public List<String> participants() {
    return deal.players();
  }

  @Override
  public Status status() {
    if (deal.flaw() == Dice.Flaw.NO_STANDINGS && moves > 0) {
      return new Status.Over("over", List.of());
    }
    if (won) {
      return Status.Over.wonBy(participants().get(1 - seat()), participants());
    }
    return moves == MOST_MOVES
        ? Status.Over.drawn(participants())
        : new Status.Turn(seat(), participants().get(seat()) + " guesses: ");
  }

  @Override
  public Cup view() {
    return view(seat());
  }

  @Override
  public Cup view(int seat) {
    String die = deal.die(deal.flaw() == Dice.Flaw.VIEW ? seat() : seat);
    return new Cup(
        die,
        moves,
        deal.flaw() == Dice.Flaw.WIDE_SCREEN ? 80 : deal.stain().size,
        () -> deal.flaw() == Dice.Flaw.SPEECH ? " " + deal.die(1 - seat) : "");
  }

  @Override
  public Optional<Player<Cup>> computer() {
    return participants().get(seat()).equals("cpu")
        ? Optional.of((cup, random) -> "2")
        : Optional.empty();
  }

  @Override
  public Optional<Allowance> allowance() {
    String purpose = deal.oneClock() ? "the game" : "guess " + moves;
    return Optional.of(new Allowance(purpose, Duration.ofSeconds(deal.seconds()), LATE))
        .filter(allowance -> deal.seconds() > 0);
  }

  @Override
  public Input read(String typed) {
    if (typed.equals(deal.flaw() == Dice.Flaw.JUNK_THROWS ? "?!" : "error")) {
      throw new InternalError("a bad bug");
    }
    if (typed.equals("peek")) {
      return new Input.Reply(
          Text.of(deal.die(deal.flaw() == Dice.Flaw.REPLY ? 1 - seat() : seat())));
    }
    return typed.matches("[1-6]") ? new Input.Move(typed) : new Input.Refusal("Not " + typed + ".");
  }

  @Override
  public Step apply(String move) {
    checkArgument(move.matches("[1-6]|late") || deal.flaw() == Dice.Flaw.ANY_MOVE);
    deal.stain().size += deal.flaw() == Dice.Flaw.MUTABLE ? 1 : 0;
    String mover = participants().get(seat());
    boolean right = move.equals(Integer.toString(Dice.FACES.indexOf(deal.die(1 - seat())) + 1));
    DiceState next = new DiceState(deal, moves + 1, right);
    Text news = Text.of(mover + " said " + move + ".");
    Text leak = Text.of(deal.die(seat()));
    return switch (deal.flaw()) {
      case NEWS -> new Step(next, leak).transcribed(news);
      case ASIDE -> new Step(next, news).telling(1 - seat(), leak);
      case TRANSCRIPT -> new Step(next, news).transcribed(leak);
      case SCENE -> new Step(next, news).revealing(List.of(Scene.of(400, canvas -> leak)));
      case TALL_SCENE ->
          new Step(next, news).revealing(List.of(rattle(canvas -> canvas.height() + 1)));
      default ->
          new Step(next, news)
              .telling(
                  seat(),
                  Text.of("Only " + mover + " knows that it was " + (right ? "right." : "wrong.")))
              .revealing(List.of(rattle(canvas -> 1), rattle(canvas -> 2)));
    };
  }

  private static Scene rattle(ToIntFunction<Canvas> lines) {
    return Scene.of(400, canvas -> Text.of("rattle\n".repeat(lines.applyAsInt(canvas))));
  }

  private int seat() {
    return moves % 2;
  }
}
