package arcade.bingo.internal.game;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.input.RaceReader;
import arcade.bingo.internal.rules.BingoDeal;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Race;
import arcade.bingo.internal.rules.RaceMove;
import arcade.bingo.internal.rules.RaceReferee;
import arcade.bingo.internal.view.HandPicture;
import arcade.bingo.internal.view.RaceNarrator;
import arcade.bingo.internal.view.RaceResult;
import arcade.bingo.internal.view.RaceView;
import arcade.spi.Allowance;
import arcade.spi.Input;
import arcade.spi.Keypad;
import arcade.spi.Phrase;
import arcade.spi.Player;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A game that a person marks, as the host plays it. No move can be taken back. */
record RaceState(BingoDeal deal, Race race) implements State<RaceView> {
  /** A computer looks at the marks on its own card. It is only asked when it has reason to. */
  private static final Player<RaceView> COMPUTER =
      (view, random) -> view.holdsThePattern() ? RaceReader.SHOUT : "";

  @Override
  public List<String> participants() {
    return race.position().set().players().stream().distinct().toList();
  }

  @Override
  public Status status() {
    RaceResult result = new RaceResult(race);
    if (race.position().isOver()) {
      return new Status.Over(message(result.summary()), result.standings());
    }
    String mover = race.position().set().holder(movingCard());
    return new Status.Turn(
        participants().indexOf(mover),
        isComputersTurn() ? message("prompt.computer", mover) : message("prompt.mark"));
  }

  @Override
  public Optional<Phrase> summary() {
    return race.position().isOver()
        ? Optional.of(new RaceResult(race).summary())
        : Optional.empty();
  }

  @Override
  public RaceView view() {
    return RaceView.of(race, isComputersTurn() ? List.of(movingCard()) : race.hand());
  }

  @Override
  public RaceView view(int seat) {
    CardSet set = race.position().set();
    return RaceView.of(
        race,
        set.named()
            .filter(index -> set.holder(index).equals(participants().get(seat)))
            .boxed()
            .toList());
  }

  @Override
  public Optional<Player<RaceView>> computer() {
    return isComputersTurn() ? Optional.of(COMPUTER) : Optional.empty();
  }

  @Override
  public Optional<Allowance> allowance() {
    if (deal.every() == 0 || race.position().isOver() || isComputersTurn()) {
      return Optional.empty();
    }
    return Optional.of(
        new Allowance(
            "call " + race.position().calls().count(),
            Duration.ofSeconds(deal.every()),
            new RaceMove.TimeUp().notation(),
            false,
            Optional.empty(),
            false,
            true));
  }

  @Override
  public Optional<Allowance> spokenAllowance() {
    return allowance().filter(any -> race.marking().isPaceChosen());
  }

  @Override
  public Optional<Keypad> keypad() {
    return Optional.of(HandPicture.keypad(view(), RaceReader.SHOUT));
  }

  @Override
  public List<String> split(String line) {
    return new RaceReader(race).split(line);
  }

  @Override
  public Input read(String typed) {
    return new RaceReader(race).read(typed);
  }

  @Override
  public Step apply(String saved) {
    RaceReferee.Result result = new RaceReferee(deal.draws()).play(race, RaceMove.parse(saved));
    RaceNarrator narrator = new RaceNarrator(race, result);
    return new Step(new RaceState(deal, result.next()), narrator.news(), narrator.transcript())
        .revealing(narrator.scenes());
  }

  @Override
  public List<String> spellings(String saved) {
    RaceMove move = RaceMove.parse(saved);
    if (move instanceof RaceMove.Mark mark) {
      return List.of(
          mark.ball() == RaceMove.NO_BALL ? "?" : race.position().balls().printed(mark.ball()));
    }
    return List.of(move instanceof RaceMove.Shout ? RaceReader.SHOUT : "");
  }

  @Override
  public String category() {
    return race.position().balls().items().isEmpty() ? "marking" : "practice";
  }

  private boolean isComputersTurn() {
    return race.phase() == Race.Phase.TIME_UP && !race.position().isOver();
  }

  private int movingCard() {
    return (isComputersTurn() ? race.rivalsWithin(0) : race.hand()).get(0);
  }
}
