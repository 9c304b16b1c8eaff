package arcade.lingo.internal.play;

import arcade.lingo.internal.clues.Clue;
import arcade.lingo.internal.clues.Knowledge;
import arcade.lingo.internal.clues.Word;
import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.solver.GuesserView;
import arcade.lingo.internal.solver.Level;
import arcade.lingo.internal.solver.Solver;
import arcade.spi.Input;
import arcade.spi.Player;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Style;
import arcade.spi.Text;
import java.util.ArrayList;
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
    int guess = inPlay().known().clues().size() + 1;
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
    Clue clue = Clue.of(secret, lexicon.spelling().known(move));
    WordInPlay next = inPlay().with(clue);
    Table guessed = view.with(next);
    return next.known().isOver()
        ? endTurn(guessed, new PlayedWord(secret, next.known(), next.hints()), clue)
        : new Step(at(guessed), Text.EMPTY, clue.tiles())
            .revealing(ScreenPicture.reveal(guessed, secret, List.of()));
  }

  @Override
  public Text share() {
    return new Scores(view).share();
  }

  @Override
  public List<Entry> entries() {
    return IntStream.range(0, view.turn()).mapToObj(this::entry).toList();
  }

  private Entry entry(int turn) {
    PlayedWord word = view.playedWord(turn);
    Knowledge known = word.known();
    List<Guess> guesses = new ArrayList<>();
    for (Clue clue : known.clues()) {
      guesses.add(
          new Guess(
              view.seat(turn).name(),
              clue,
              view.guesserView(lexicon, turn, known.after(guesses.size()))));
    }
    String outcome = known.isSolved() ? "solved in " + known.clues().size() : "missed";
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

  private Step endTurn(Table guessed, PlayedWord word, Clue last) {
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
    drawn.forEach(number -> events.add(seat.name() + " draws " + number + "."));
    Text news = Text.of(String.join(" ", events));
    if (marked.lingos() > seat.lingos()) {
      news = news.plus(Style.HEADING, " " + seat.name() + " Lingo!");
    }
    return new Step(
            at(next),
            news.above(next.inPlay().isEmpty() ? new Scores(next).text() : Text.EMPTY),
            last.tiles().above(String.join("\n", events)).above(Text.BLANK).above(next.plain()))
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
