package arcade.lingo.internal.finale;

import static java.util.stream.Collectors.joining;

import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.play.History;
import arcade.lingo.internal.play.LingoDeal;
import arcade.lingo.internal.view.Scenes;
import arcade.spi.Allowance;
import arcade.spi.Input;
import arcade.spi.Player;
import arcade.spi.Scene;
import arcade.spi.Standing;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Text;
import arcade.spi.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Any game of Lingo, which leads into the final instead of ending.
 *
 * @param <V> that game's view
 */
record BeforeFinal<V extends View>(State<V> game, LingoDeal deal, Lexicon lexicon)
    implements State<V>, History {
  static <V extends View> State<V> of(State<V> game, LingoDeal deal, Lexicon lexicon) {
    return new BeforeFinal<>(game, deal, lexicon);
  }

  @Override
  public List<String> participants() {
    return game.participants();
  }

  @Override
  public Status status() {
    return game.status();
  }

  @Override
  public V view() {
    return game.view();
  }

  @Override
  public Optional<Allowance> allowance() {
    return game.allowance();
  }

  @Override
  public Optional<Player<V>> computer() {
    return game.computer();
  }

  @Override
  public Input read(String typed) {
    return game.read(typed);
  }

  @Override
  public String category() {
    return game.category();
  }

  @Override
  public List<Entry> entries() {
    return ((History) game).entries();
  }

  @Override
  public Step apply(String move) {
    Step step = game.apply(move);
    if (!(step.next().status() instanceof Status.Over over)) {
      return new Step(of(step.next(), deal, lexicon), step.news(), step.transcript())
          .revealing(step.reveal());
    }
    FinalState next = start(step.next(), over);
    String call = next.view().name() + " plays the final.";
    List<Scene> scenes = new ArrayList<>(step.reveal());
    scenes.add(Scene.of(1000, step.next().view()::screen));
    scenes.add(Scenes.announcement("The final", call));
    return new Step(
            next,
            step.news().above(call),
            step.transcript().above(Text.BLANK).above(call).above(next.view().plain()))
        .revealing(scenes);
  }

  @Override
  public List<String> spellings(String move) {
    return game.spellings(move);
  }

  /** Those who share first place play it together, and a person among them types. */
  private FinalState start(State<?> finished, Status.Over over) {
    List<Integer> seats =
        IntStream.range(0, over.standings().size())
            .filter(seat -> over.standings().get(seat).result() != Standing.Result.LOST)
            .boxed()
            .toList();
    int typist =
        seats.stream()
            .filter(seat -> deal.players().get(seat).computer() == null)
            .findFirst()
            .orElse(seats.get(0));
    String names = seats.stream().map(participants()::get).collect(joining(" with "));
    return FinalState.start(deal, lexicon, Optional.of(finished), typist, names);
  }
}
