package arcade.lingo.internal.play;

import arcade.lingo.internal.clues.Clue;
import arcade.lingo.internal.clues.Knowledge;
import arcade.lingo.internal.clues.Spelling;
import arcade.lingo.internal.clues.Word;
import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.solver.Level;
import arcade.lingo.internal.solver.Puzzle;
import arcade.lingo.internal.solver.Solver;
import arcade.spi.Input;
import arcade.spi.Player;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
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
    if (view.attempt().isEmpty()) {
      return new Scores(view).status();
    }
    int guess = attempt().known().clues().size() + 1;
    return new Status.Turn(
        view.seatIndex(view.turn()), "Guess " + guess + " of " + Knowledge.GUESSES + ": ");
  }

  @Override
  public Optional<Player<Table>> computer() {
    Level level = view.seat(view.turn()).player().computer();
    return level == null
        ? Optional.empty()
        : Optional.of((table, random) -> level.guess(puzzle(lexicon, table), random).spelling());
  }

  @Override
  public Input read(String typed) {
    if (typed.equalsIgnoreCase(Hint.COMMAND)) {
      return hint();
    }
    if (typed.startsWith(":")) {
      return new Input.Refusal("There is no such command. :help lists them.");
    }
    Optional<Word> guess = lexicon.spelling().word(typed);
    if (guess.isEmpty()) {
      return new Input.Refusal(
          "A guess must be five letters"
              + (Spelling.isLetters(typed) ? " long." : ", and nothing else."));
    }
    if (!lexicon.accepts(guess.get())) {
      return new Input.Refusal(guess.get().shown() + " is not in the word list.");
    }
    if (view.rules().hardMode() && !attempt().known().fits(guess.get())) {
      return new Input.Refusal(
          "Hard mode: " + String.join("; ", attempt().known().brokenBy(guess.get())) + ".");
    }
    return new Input.Move(guess.get().spelling());
  }

  @Override
  public Step apply(String move) {
    if (move.startsWith(Hint.COMMAND + " ")) {
      Hint hint = Hint.parse(move, lexicon.spelling());
      return new Step(at(view.with(attempt().with(hint))), hint.text(), hint.text());
    }
    Word secret = deal.secret(view.turn());
    Clue clue = Clue.of(secret, lexicon.spelling().known(move));
    Attempt next = attempt().with(clue);
    return next.known().isOver()
        ? endTurn(new Round(secret, next.known(), next.hints()), clue)
        : new Step(at(view.with(next)), Text.EMPTY, clue.tiles());
  }

  @Override
  public Text share() {
    return new Scores(view).share();
  }

  @Override
  public List<PastWord> pastWords() {
    return IntStream.range(0, view.turn())
        .mapToObj(
            turn ->
                new PastWord(
                    view.title(turn), view.round(turn), known -> view.puzzle(lexicon, turn, known)))
        .toList();
  }

  private Input hint() {
    Optional<Hint> earlier = attempt().hint();
    if (earlier.flatMap(Hint::best).isPresent()) {
      return new Input.Reply(earlier.get().text());
    }
    Puzzle puzzle = puzzle(lexicon, view);
    return new Input.Move(
        new Hint(puzzle.candidates().size(), earlier.map(unused -> Solver.bestGuess(puzzle)))
            .notation());
  }

  private Step endTurn(Round round, Clue last) {
    Seat seat = view.seat(view.turn());
    List<Integer> drawn = seat.earned(round, deal.hands().get(view.seatIndex(view.turn())).draws());
    int following = view.turn() + 1;
    Table next =
        view.nextTurn(
            seat.after(round, drawn),
            following < deal.words().size()
                ? Optional.of(Attempt.at(deal.secret(following)))
                : Optional.empty());
    List<String> events = new ArrayList<>(List.of("The word was " + round.secret().shown() + "."));
    drawn.forEach(number -> events.add(seat.name() + " draws " + number + "."));
    return new Step(
        at(next),
        Text.wrapped(String.join(" ", events), ScreenPicture.WIDTH)
            .above(next.attempt().isEmpty() ? new Scores(next).text() : Text.EMPTY),
        last.tiles().above(String.join("\n", events)).above(Text.BLANK).above(next.plain()));
  }

  private static Puzzle puzzle(Lexicon lexicon, Table table) {
    return table.puzzle(lexicon, table.turn(), table.attempt().orElseThrow().known());
  }

  private Attempt attempt() {
    return view.attempt().orElseThrow();
  }

  private LingoState at(Table table) {
    return new LingoState(deal, lexicon, table);
  }
}
