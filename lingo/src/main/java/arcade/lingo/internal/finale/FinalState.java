package arcade.lingo.internal.finale;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.play.Entrant;
import arcade.lingo.internal.play.GuessReader;
import arcade.lingo.internal.play.History;
import arcade.lingo.internal.play.LingoDeal;
import arcade.lingo.internal.play.Slip;
import arcade.lingo.internal.rules.Clue;
import arcade.lingo.internal.rules.Knowledge;
import arcade.lingo.internal.solver.GuesserView;
import arcade.lingo.internal.view.Ball;
import arcade.lingo.internal.view.Scenes;
import arcade.lingo.internal.words.Count;
import arcade.lingo.internal.words.Spelling;
import arcade.lingo.internal.words.Word;
import arcade.spi.Allowance;
import arcade.spi.Input;
import arcade.spi.Occasion;
import arcade.spi.Player;
import arcade.spi.Scene;
import arcade.spi.Standing;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Text;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A moment of the final, and the moves that lead on from it.
 *
 * @param game the finished game before it, whose result stands
 * @param past the final's words that are over
 * @param timed whether it ended against the clock, so that its score can be a personal best
 */
record FinalState(
    LingoDeal deal,
    Lexicon lexicon,
    Optional<State<?>> game,
    int seat,
    FinalView view,
    List<Entry> past,
    boolean timed)
    implements State<FinalView>, History {
  private static final Duration TIME = Duration.ofMinutes(2);

  /** The move that ends a final in which no clock runs. */
  private static final String UNTIMED_END = ":end";

  static FinalState start(
      LingoDeal deal, Lexicon lexicon, Optional<State<?>> game, int seat, String name) {
    Spelling spelling = lexicon.spelling();
    LingoDeal.FinalRound round = requireNonNull(deal.finalRound());
    Knowledge known = opening(spelling.known(round.words().get(0)));
    FinalView view =
        new FinalView(
            spelling,
            spelling.letters(deal.alphabet()),
            name,
            round.hopper().startingBoard(),
            0,
            0,
            0,
            known,
            false);
    return new FinalState(deal, lexicon, game, seat, view, List.of(), false);
  }

  @Override
  public List<String> participants() {
    return deal.players().stream().map(Entrant::name).toList();
  }

  @Override
  public Status status() {
    if (!view.isOver()) {
      return new Status.Turn(
          seat, "Guess " + (view.known().rowsUsed() + 1) + " of " + Knowledge.GUESSES + ": ");
    }
    Map<String, Integer> scores =
        timed ? Map.of("Words solved in two minutes", view.solved()) : Map.of();
    return game.map(State::status)
        .orElse(
            new Status.Over(
                Count.of(view.solved(), "word") + " in the final",
                List.of(new Standing(view.name(), Standing.Result.UNRANKED, List.of(), scores))));
  }

  @Override
  public Optional<Allowance> allowance() {
    Optional<String> untimed =
        Optional.of(UNTIMED_END).filter(any -> view.word() >= Final.UNTIMED_WORDS);
    return Optional.of(new Allowance("the final", TIME, Slip.TIMEOUT.notation(), true, untimed))
        .filter(any -> !view.isOver());
  }

  @Override
  public Optional<Player<FinalView>> computer() {
    return Optional.ofNullable(deal.players().get(seat).computer())
        .map(level -> (seen, random) -> level.guess(guesserView(seen.known()), random).spelling());
  }

  @Override
  public Input read(String typed) {
    return new GuessReader(lexicon, deal.rules(), view.known()).read(typed);
  }

  /**
   * Plain output has no clock and ends at the tenth word, so the next is named by its first move.
   */
  @Override
  public Step apply(String move) {
    Step step = play(move);
    return view.word() == Final.UNTIMED_WORDS
            && view.known().rowsUsed() == 0
            && !move.equals(UNTIMED_END)
        ? new Step(step.next(), step.news(), Text.of(view.wordLine()).above(step.transcript()))
            .revealing(step.reveal())
        : step;
  }

  private Step play(String move) {
    if (move.equals(Slip.TIMEOUT.notation())) {
      return at(view, pastWith(List.of(new Lost(view.name(), Slip.TIMEOUT))))
          .end(Text.of("Time is up. The word was " + secret().shown() + "."), true);
    }
    if (move.equals(UNTIMED_END) && view.word() >= Final.UNTIMED_WORDS) {
      return end(Text.EMPTY, false);
    }
    if (move.equals(Slip.PASS.notation())) {
      return endWord(Text.EMPTY);
    }
    Clue clue = Clue.of(secret(), lexicon.spelling().known(move));
    FinalState guessed = at(view.knowing(view.known().and(clue)), past);
    Step step =
        guessed.view.known().isOver()
            ? guessed.endWord(clue.tiles())
            : new Step(guessed, Text.EMPTY, clue.tiles());
    return step.revealing(
        Stream.concat(Scenes.turning(guessed.view.studio()).stream(), step.reveal().stream())
            .toList());
  }

  @Override
  public Text share(Occasion occasion) {
    String alone =
        "Lingo against the clock"
            + occasion.day().map(day -> " " + day).orElse("")
            + (occasion.repeat() ? " (a repeat)" : "");
    return game.map(before -> before.share(occasion)).orElse(Text.of(alone)).above(view.result());
  }

  @Override
  public String category() {
    return game.map(State::category).orElse(deal.category("against the clock"));
  }

  @Override
  public List<Entry> entries() {
    return Stream.concat(
            game.stream().flatMap(before -> ((History) before).entries().stream()), past.stream())
        .toList();
  }

  @Override
  public List<String> spellings(String move) {
    return Slip.spellings(move);
  }

  /** The words that are over once the one in play ends with these rows. */
  private List<Entry> pastWith(List<History.Row> last) {
    Knowledge known = view.known();
    List<History.Row> rows = new ArrayList<>();
    for (Clue clue : known.clues()) {
      rows.add(new Guess(view.name(), clue, guesserView(known.after(rows.size()))));
    }
    rows.addAll(last);
    String outcome =
        known.isSolved()
            ? "solved in " + known.rowsUsed()
            : last.contains(new Lost(view.name(), Slip.PASS)) ? "skipped" : "missed";
    List<Entry> longer = new ArrayList<>(past);
    longer.add(new Entry("Final, word " + (view.word() + 1), secret(), outcome, rows));
    return longer;
  }

  private Step endWord(Text lastRow) {
    List<Entry> longer =
        pastWith(view.known().isOver() ? List.of() : List.of(new Lost(view.name(), Slip.PASS)));
    Text said = Text.of("The word was " + secret().shown() + ".");
    if (longer.size() == round().words().size()) {
      Step last = at(view, longer).end(said, longer.size() > Final.UNTIMED_WORDS);
      return new Step(last.next(), last.news(), lastRow.above(last.transcript()))
          .revealing(last.reveal());
    }
    FinalView next =
        view.atNextWord(opening(lexicon.spelling().known(round().words().get(longer.size()))));

    Text start =
        next.word() == Final.UNTIMED_WORDS ? Text.EMPTY : Text.BLANK.above(next.wordLine());
    return new Step(at(next, longer), said, lastRow.above(said).above(start));
  }

  /** Draws a ball for each solved word, until one makes the Lingo. */
  private Step end(Text opening, boolean againstTheClock) {
    List<Scene> scenes = new ArrayList<>();
    List<String> draws = new ArrayList<>();
    FinalView drawn = view.over(0);
    for (int ball : Iterables.limit(round().hopper().balls(), view.solved())) {
      if (!drawn.isLingo()) {
        FinalView marked = drawn.over(drawn.board().cellOf(ball));
        List<Ball> hopper =
            drawn.board().numbers(~drawn.board().marks()).stream().map(Ball::numbered).toList();
        scenes.addAll(Scenes.ball(drawn.studio(), marked.studio(), hopper, Ball.numbered(ball)));
        draws.add(view.name() + " draws " + ball + ".");
        drawn = marked;
      }
    }
    if (drawn.isLingo()) {
      scenes.addAll(Scenes.lingo(view.name()));
      draws.add(view.name() + " Lingo!");
    }
    Text transcript =
        opening.above(Text.stack(Lists.transform(draws, Text::of))).above(drawn.plain());
    Text stands =
        game.map(before -> Text.of("The game: " + ((Status.Over) before.status()).summary() + "."))
            .orElse(Text.EMPTY);
    FinalState over = new FinalState(deal, lexicon, game, seat, drawn, past, againstTheClock);
    return new Step(over, opening.above(drawn.result()).above(stands), transcript)
        .revealing(scenes);
  }

  private GuesserView guesserView(Knowledge known) {
    Set<Word> spent = entries().stream().map(Entry::secret).collect(toSet());
    return new GuesserView(
        lexicon.vocabulary(known.length()),
        known,
        spent,
        GuesserView.Freedom.ANY.unless(deal.rules().hardMode()));
  }

  private static Knowledge opening(Word secret) {
    return Knowledge.of(secret).andBonus(secret);
  }

  private Word secret() {
    return lexicon.spelling().known(round().words().get(view.word()));
  }

  private LingoDeal.FinalRound round() {
    return requireNonNull(deal.finalRound());
  }

  private FinalState at(FinalView changed, List<Entry> words) {
    return new FinalState(deal, lexicon, game, seat, changed, List.copyOf(words), timed);
  }
}
