package arcade.lingo.internal.show;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.play.GuessReader;
import arcade.lingo.internal.play.History;
import arcade.lingo.internal.play.LingoDeal;
import arcade.lingo.internal.play.Slip;
import arcade.lingo.internal.rules.Knowledge;
import arcade.lingo.internal.solver.GuesserView;
import arcade.lingo.internal.solver.Level;
import arcade.spi.Allowance;
import arcade.spi.Input;
import arcade.spi.Numbers;
import arcade.spi.Occasion;
import arcade.spi.Player;
import arcade.spi.Standing;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A moment of a show, and the moves that lead on from it. */
record ShowState(LingoDeal deal, Lexicon lexicon, ShowView view, Backstage backstage)
    implements State<ShowView>, History {
  @Override
  public List<String> participants() {
    return view.teams().stream().map(Team::name).toList();
  }

  @Override
  public Status status() {
    int row = view.known().rowsUsed() + 1;
    return switch (view.due()) {
      case GUESS ->
          new Status.Turn(
              view.control(),
              row > Knowledge.GUESSES
                  ? "Last guess: "
                  : "Guess " + row + " of " + Knowledge.GUESSES + ": ");
      case PICK -> new Status.Turn(view.control(), "Pick a number: ");
      case NOTHING -> result();
    };
  }

  @Override
  public Optional<Allowance> allowance() {
    return view.due() == ShowView.Due.GUESS
        ? deal.rules().allowance(view.word(), view.known(), !view.mover().hasPlayed())
        : Optional.empty();
  }

  @Override
  public Optional<Player<ShowView>> computer() {
    Level level = view.mover().player().computer();
    return Optional.ofNullable(level == null ? null : new Contestant(level, guesserView()));
  }

  @Override
  public Input read(String typed) {
    if (view.due() == ShowView.Due.GUESS) {
      return new GuessReader(lexicon, deal.rules(), view.known()).readStrictly(typed);
    }
    int number = Numbers.whole(typed).orElse(0);
    return view.mover().unmarked().contains(number)
        ? new Input.Move(Integer.toString(number))
        : new Input.Refusal("Pick an unmarked number of your board.");
  }

  @Override
  public Step apply(String move) {
    Compere compere = new Compere(this);
    if (view.due() == ShowView.Due.PICK) {
      checkArgument(read(move).equals(new Input.Move(move)), "%s can't be picked", move);
      compere.pick(Integer.parseInt(move));
    } else {
      Slip.of(move)
          .ifPresentOrElse(compere::slip, () -> compere.guess(lexicon.spelling().known(move)));
    }
    return compere.step();
  }

  @Override
  public Text share(Occasion occasion) {
    return Text.of(
        "Lingo, the show"
            + occasion.day().map(day -> " of " + day).orElse("")
            + (occasion.repeat() ? " (a repeat)" : "")
            + ". "
            + view.scoreLine());
  }

  @Override
  public String category() {
    return deal.category("show");
  }

  @Override
  public List<Entry> entries() {
    return backstage.past();
  }

  @Override
  public List<String> spellings(String move) {
    return Slip.spellings(move);
  }

  GuesserView guesserView() {
    return new GuesserView(
        lexicon.vocabulary(view.known().length()),
        view.known(),
        backstage.past().stream().map(Entry::secret).collect(toSet()),
        GuesserView.Freedom.FIRST_LETTER.unless(deal.rules().hardMode()));
  }

  private Status.Over result() {
    List<Team> leaders = view.leaders();
    Standing.Result top = leaders.size() == 1 ? Standing.Result.WON : Standing.Result.DREW;
    return new Status.Over(
        (leaders.size() == 1 ? leaders.get(0).name() + " won " : "draw ")
            + view.teams().stream()
                .map(Team::points)
                .sorted(Comparator.reverseOrder())
                .map(String::valueOf)
                .collect(joining("-")),
        view.teams().stream()
            .map(
                team ->
                    new Standing(
                        team.name(),
                        leaders.contains(team) ? top : Standing.Result.LOST,
                        List.of(),
                        Map.of("Points", team.points())))
            .toList());
  }
}
