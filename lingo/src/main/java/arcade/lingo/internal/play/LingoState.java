package arcade.lingo.internal.play;

import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.rules.Clue;
import arcade.lingo.internal.rules.Knowledge;
import arcade.lingo.internal.solver.GuesserView;
import arcade.lingo.internal.solver.Level;
import arcade.lingo.internal.solver.Solver;
import arcade.lingo.internal.words.Word;
import arcade.spi.Allowance;
import arcade.spi.Input;
import arcade.spi.Occasion;
import arcade.spi.Player;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A moment of a game, and the moves that lead on from it. */
record LingoState(LingoDeal deal, Lexicon lexicon, Table view) implements State<Table>, History {
  @Override
  public List<String> participants() {
    return view.seats().stream().map(Seat::name).toList();
  }

  @Override
  public Status status() {
    if (view.inPlay().isEmpty()) {
      return new Scores(view).status();
    }
    int guess = inPlay().known().rowsUsed() + 1;
    return new Status.Turn(
        view.seatIndex(view.turn()), "Guess " + guess + " of " + Knowledge.GUESSES + ": ");
  }

  @Override
  public Optional<Player<Table>> computer() {
    Level level = view.seat(view.turn()).player().computer();
    return level == null
        ? Optional.empty()
        : Optional.of(
            (table, random) -> level.guess(guesserView(lexicon, table), random).spelling());
  }

  @Override
  public Optional<Allowance> allowance() {
    return view.inPlay()
        .map(WordInPlay::known)
        .flatMap(
            known ->
                view.rules()
                    .allowance(
                        view.turn(),
                        known,
                        view.turn() < view.seats().size() && known.rowsUsed() == 0));
  }

  @Override
  public String category() {
    return deal.category("");
  }

  @Override
  public Input read(String typed) {
    return typed.equalsIgnoreCase(Hint.COMMAND)
        ? hint()
        : new GuessReader(lexicon, view.rules(), inPlay().known()).read(typed);
  }

  @Override
  public Step apply(String move) {
    if (move.startsWith(Hint.COMMAND + " ")) {
      Hint hint = Hint.parse(move, lexicon.spelling());
      return new Step(at(view.with(inPlay().with(hint))), hint.text(), hint.text());
    }
    Word secret = secret(view.turn());
    Knowledge known = inPlay().known();
    Optional<Slip> slip = Slip.of(move);
    known =
        slip.isPresent()
            ? known.andSlip()
            : known.and(Clue.of(secret, lexicon.spelling().known(move)));
    Table guessed = view.with(inPlay().with(known, slip));
    Text news =
        slip.map(made -> Text.of(made.by(view.seat(view.turn()).name()))).orElse(Text.EMPTY);
    Text row = known.row(known.rowsUsed() - 1).map(Clue::tiles).orElse(news);
    return known.isOver()
        ? endTurn(
            guessed,
            new PlayedWord(secret, known, inPlay().hints(), guessed.inPlay().orElseThrow().slips()),
            row)
        : new Step(at(guessed), news, row)
            .revealing(ScreenPicture.reveal(guessed, secret, List.of()));
  }

  @Override
  public Text share(Occasion occasion) {
    return new SharedResult(view, occasion).text();
  }

  @Override
  public List<Entry> entries() {
    return IntStream.range(0, view.turn()).mapToObj(this::entry).toList();
  }

  @Override
  public List<String> spellings(String move) {
    return Slip.spellings(move);
  }

  private Entry entry(int turn) {
    PlayedWord word = view.playedWord(turn);
    Knowledge known = word.known();
    List<History.Row> guesses = new ArrayList<>();
    Iterator<Slip> slips = word.slips().iterator();
    String name = view.seat(turn).name();
    for (int row = 0; row < known.rowsUsed(); row++) {
      GuesserView before = view.guesserView(lexicon, turn, known.after(row));
      guesses.add(
          known
              .row(row)
              .<History.Row>map(clue -> new Guess(name, clue, before))
              .orElseGet(() -> new Lost(name, slips.next())));
    }
    String outcome = known.isSolved() ? "solved in " + known.rowsUsed() : "missed";
    return new Entry(
        view.title(turn),
        word.secret(),
        outcome + (word.hints() == 0 ? "" : "; hints: " + word.hints()),
        guesses);
  }

  private Word secret(int turn) {
    return lexicon.spelling().known(deal.words().get(turn));
  }

  private Input hint() {
    Optional<Hint> earlier = inPlay().hint();
    if (earlier.flatMap(Hint::best).isPresent()) {
      return new Input.Reply(earlier.get().text());
    }
    GuesserView guesserView = guesserView(lexicon, view);
    return new Input.Move(
        new Hint(
                guesserView.candidates().size(),
                earlier.map(unused -> Solver.bestGuess(guesserView)))
            .notation());
  }

  private Step endTurn(Table guessed, PlayedWord word, Text lastRow) {
    Seat seat = view.seat(view.turn());
    List<Integer> drawn = seat.earned(word, deal.hands().get(view.seatIndex(view.turn())).draws());
    Seat marked = seat.marking(drawn).after(word);
    int following = view.turn() + 1;
    Table next =
        view.with(marked)
            .nextTurn(
                following < deal.words().size()
                    ? Optional.of(WordInPlay.at(secret(following)))
                    : Optional.empty());
    List<String> events = new ArrayList<>(List.of("The word was " + word.secret().shown() + "."));
    Seat marking = seat;
    for (int number : drawn) {
      int lingos = marking.lingos();
      marking = marking.marking(List.of(number));
      events.add(seat.name() + " draws " + number + ".");
      events.addAll(marking.lingos() > lingos ? List.of(seat.name() + " Lingo!") : List.of());
    }
    Text news = Text.of(String.join(" ", events));
    return new Step(
            at(next),
            news.above(next.inPlay().isEmpty() ? new Scores(next).text() : Text.EMPTY),
            lastRow.above(String.join("\n", events)).above(Text.BLANK).above(next.plain()))
        .revealing(ScreenPicture.reveal(guessed, word.secret(), drawn));
  }

  private static GuesserView guesserView(Lexicon lexicon, Table table) {
    return table.guesserView(lexicon, table.turn(), table.inPlay().orElseThrow().known());
  }

  private WordInPlay inPlay() {
    return view.inPlay().orElseThrow();
  }

  private LingoState at(Table table) {
    return new LingoState(deal, lexicon, table);
  }
}
