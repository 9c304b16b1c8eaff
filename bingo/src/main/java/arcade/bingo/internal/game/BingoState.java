package arcade.bingo.internal.game;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.input.MoveReader;
import arcade.bingo.internal.rules.BingoDeal;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Item;
import arcade.bingo.internal.rules.Move;
import arcade.bingo.internal.rules.Notation;
import arcade.bingo.internal.rules.Outcome;
import arcade.bingo.internal.rules.Position;
import arcade.bingo.internal.rules.Referee;
import arcade.bingo.internal.view.Animator;
import arcade.bingo.internal.view.BingoView;
import arcade.bingo.internal.view.Narrator;
import arcade.bingo.internal.view.Result;
import arcade.spi.Allowance;
import arcade.spi.Input;
import arcade.spi.Phrase;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A position as the host plays it: typed lines go to the reader, and events to the view.
 *
 * @param before the position before the latest move
 * @param every the seconds after which a ball is drawn unasked; 0 for never
 */
record BingoState(BingoDeal deal, BingoView view, Position before, int every)
    implements State<BingoView> {
  @Override
  public List<String> participants() {
    return set().named().mapToObj(set()::holder).toList();
  }

  @Override
  public Status status() {
    Result result = new Result(view.position());
    return view.position().isOver()
        ? new Status.Over(message(result.summary()), result.standings())
        : new Status.Turn(0, reader().prompt());
  }

  @Override
  public Optional<Phrase> summary() {
    return view.position().isOver()
        ? Optional.of(new Result(view.position()).summary())
        : Optional.empty();
  }

  /** After a prize, the next ball waits for the host. */
  @Override
  public Optional<Allowance> allowance() {
    if (every == 0 || !(read("") instanceof Input.Move next)) {
      return Optional.empty();
    }
    int calls = view.position().calls().count();
    boolean atPrize = view.position().prizes().stream().anyMatch(prize -> prize.call() == calls);
    return Optional.of(
        new Allowance(
            calls + "/" + every,
            Duration.ofSeconds(every),
            next.notation(),
            atPrize,
            Optional.empty(),
            true));
  }

  @Override
  public List<String> split(String line) {
    return reader().split(line);
  }

  @Override
  public Input read(String typed) {
    return reader().read(typed);
  }

  @Override
  public Optional<Input> readAfterwards(String typed) {
    return typed.startsWith(":") ? Optional.of(read(typed)) : Optional.empty();
  }

  @Override
  public Step apply(String saved) {
    Move move = Notation.parse(saved, set());
    Outcome outcome = Referee.play(deal, view.position(), move);
    BingoState next =
        new BingoState(
            deal,
            view.after(outcome),
            view.position(),
            move instanceof Move.Pace pace ? pace.seconds() : every);
    Narrator narrator = new Narrator(outcome.events(), next.view(), deal.isDrawn());
    return new Step(next, narrator.news(), narrator.transcript())
        .revealing(Animator.scenes(outcome.events(), view, deal.isDrawn()));
  }

  @Override
  public boolean allowsUndo() {
    return true;
  }

  /**
   * A ball can be written as it is called, as on the cards, or with a space after its letter. An
   * item's clue comes first, since the room may not see its answer yet.
   */
  @Override
  public List<String> spellings(String saved) {
    Move move = Notation.parse(saved, set());
    if (move instanceof Move.Call call) {
      Item item = set().balls().item(call.ball());
      return List.of(
          item.hasClue() ? item.clue() : saved,
          saved,
          set().balls().printed(call.ball()),
          saved.replaceFirst("(?<=^[A-Z])", " "));
    }
    return List.of(
        move instanceof Move.Share share
            ? Notation.of(new Move.Check(share.cards()), set())
            : saved);
  }

  @Override
  public Map<String, String> changedSettings() {
    Map<String, String> changed = new TreeMap<>();
    if (every != deal.every()) {
      changed.put("caller", "draw");
      changed.put("every", Integer.toString(every));
    }
    if (set().cards().size() != deal.cards().count()) {
      changed.put("cards", set().picked());
    }
    return changed;
  }

  private CardSet set() {
    return view.position().set();
  }

  private MoveReader reader() {
    return new MoveReader(deal, view, before);
  }
}
