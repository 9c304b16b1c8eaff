package arcade.internal.play;

import static arcade.internal.Catalogue.message;
import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNullElse;

import arcade.internal.plugins.GameFailure;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.AttachmentStore;
import arcade.internal.saves.SaveFormat;
import arcade.internal.saves.SavedGame;
import arcade.internal.saves.Setup;
import arcade.internal.settings.Flags;
import arcade.internal.settings.Reading;
import arcade.internal.settings.UsualNames;
import arcade.spi.Chance;
import arcade.spi.Fault;
import arcade.spi.Input;
import arcade.spi.Phrase;
import arcade.spi.Sequel;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Text;
import arcade.spi.View;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** One game from its deal to now: every move, and the state after each. */
public final class Match {
  private final InstalledGame game;
  private final Deal<?> deal;
  private final Setup setup;
  private final AttachmentStore attachments;
  private final List<String> moves = new ArrayList<>();
  private final List<State<?>> states = new ArrayList<>();
  private final List<Text> news = new ArrayList<>(List.of(Text.EMPTY));

  private Match(InstalledGame game, Deal<?> deal, Setup setup, AttachmentStore attachments) {
    this.game = game;
    this.deal = deal;
    this.setup = setup;
    this.attachments = attachments;
    states.add(deal.start(attachments));
  }

  /** Deals a new game. */
  public static Match deal(
      InstalledGame game, Reading settings, String seed, AttachmentStore attachments) {
    return dealt(
        game,
        settings,
        seed,
        attachments,
        Optional.empty(),
        chance -> Deal.of(game.rules(), settings.checked(), chance, attachments));
  }

  /**
   * Deals a game that carries on from this one, which is saved under an id, and plays its opening.
   */
  Match next(Sequel<?> sequel, String id, Reading settings, String seed, AttachmentStore fresh) {
    Match next =
        dealt(
            game,
            settings,
            seed,
            fresh,
            Optional.of(sequel.isSideline() ? "" : id),
            chance -> deal.then(state(), sequel.name(), settings.checked(), chance, fresh));
    sequel.opening().forEach(next::apply);
    return next;
  }

  /** The ways to go on, if it is over. */
  List<Sequel<?>> sequels() {
    return isOver() ? List.copyOf(game.rules().sequels(state())) : List.of();
  }

  /** Whether it is over, and one of a series. */
  boolean leadsOn() {
    return !sequels().stream().allMatch(Sequel::isSideline);
  }

  /** Whether it is over, and the next game is planned. */
  boolean hasPlannedSequel() {
    return sequels().stream().limit(1).anyMatch(Sequel::isPlanned);
  }

  /** Whether it is over, and even a script is asked how to go on. */
  boolean asksAScript() {
    return hasPlannedSequel() || (isOver() && state().awaitsLateMoves());
  }

  private static Match dealt(
      InstalledGame game,
      Reading settings,
      String seed,
      AttachmentStore attachments,
      Optional<String> follows,
      Function<Chance, Deal<?>> dealer) {
    List<String> purposes = new ArrayList<>();
    Chance watched =
        purpose -> {
          purposes.add(purpose);
          return Chance.of(seed).stream(purpose);
        };
    Deal<?> deal = dealer.apply(watched);
    return new Match(
        game,
        deal,
        new Setup(
            seed,
            settings.flagsToSave().arguments(),
            purposes.isEmpty(),
            attachments.addedKeys(),
            deal.rules().dealVersion(),
            deal.dealt(),
            follows.isPresent(),
            follows.orElse("")),
        attachments);
  }

  /**
   * Plays a saved game's moves again, from its deal.
   *
   * @throws Fault if the file holds a deal or a move that the game does not accept
   */
  public static Match restore(
      InstalledGame game, SavedGame saved, Path file, AttachmentStore attachments) {
    if (saved.setup().dealVersion() > game.rules().dealVersion()) {
      throw SaveFormat.tooNew(file);
    }
    Deal<?> deal = Deal.saved(game.rules(), saved.setup(), file);
    try {
      Match match = new Match(game, deal, saved.setup(), attachments);
      saved.moves().forEach(match::apply);
      return match;
    } catch (IllegalArgumentException notAccepted) {
      throw SaveFormat.damaged(file);
    } catch (Fault e) {
      throw e;
    } catch (RuntimeException bug) {
      throw new GameFailure(game, bug);
    }
  }

  /** The state after the latest move. */
  public State<?> state() {
    return states.get(moves.size());
  }

  /** Plays a move. */
  public Step apply(String move) {
    boolean isAllowed =
        !isOver()
            || state()
                .readAfterwards(state().spellings(move).get(0))
                .filter(Input.Move.class::isInstance)
                .isPresent();
    checkArgument(isAllowed, "the game is over");
    Step step = state().apply(move);
    moves.add(move);
    states.add(step.next());
    news.add(step.news());
    return step;
  }

  /** The move of the computer whose turn it is, from a stream that a resumed game gets too. */
  public Optional<String> computerMove(Status.Turn turn) {
    return choice(
            state(),
            Chance.of(setup.seed()).stream("seat " + turn.seat() + ", move " + moves.size()))
        .map(
            typed -> {
              if (state().read(typed) instanceof Input.Move move) {
                return move.notation();
              }
              throw new GameFailure(
                  game,
                  new IllegalStateException(
                      "its computer player chose \"" + typed + "\", which is no move"));
            });
  }

  /**
   * The game as it is to be saved.
   *
   * @param repeat whether one of its people had finished its deal before
   * @param timeLeft what is left on a running clock
   */
  public SavedGame toSaved(Instant now, boolean repeat, Optional<Duration> timeLeft) {
    Optional<Phrase> summary = state().summary();
    Status.Over outcome =
        state().status() instanceof Status.Over over
            ? new Status.Over(summary.isPresent() ? "" : over.summary(), over.standings())
            : null;
    return new SavedGame(
        SavedGame.VERSION,
        game.id(),
        now,
        state().participants(),
        state().category(),
        outcome,
        summary.orElse(null),
        repeat,
        leadsOn(),
        hasPlannedSequel(),
        timeLeft.map(Duration::toMillis).orElse(null),
        setup,
        moves);
  }

  /** The large inputs that this game needs. */
  public AttachmentStore attachments() {
    return attachments;
  }

  boolean isOver() {
    return state().status() instanceof Status.Over;
  }

  /** Why a person's latest move can't be taken back; empty if it can. */
  Optional<String> undoRefusal() {
    int move = latestMoveByPerson();
    return move >= 0 && states.subList(move + 1, states.size()).stream().allMatch(State::allowsUndo)
        ? Optional.empty()
        : Optional.of(message(move < 0 ? "undo.nothing" : "undo.forbidden"));
  }

  /** The same for a move that is named, which must be that one. */
  Optional<String> undoRefusal(String named) {
    if (named.isEmpty() || undoRefusal().isPresent()) {
      return undoRefusal();
    }
    State<?> before = states.get(latestMoveByPerson());
    String move = moves.get(latestMoveByPerson());
    return before.spellings(move).stream().anyMatch(named::equalsIgnoreCase)
            || before.read(named).equals(new Input.Move(move))
        ? Optional.empty()
        : Optional.of(message("undo.other", before.spellings(move).get(0)));
  }

  /** Takes back a person's latest move, with any computer moves since, and returns it as typed. */
  String undo() {
    int move = latestMoveByPerson();
    String undone = states.get(move).spellings(moves.get(move)).get(0);
    moves.subList(move, moves.size()).clear();
    states.subList(move + 1, states.size()).clear();
    news.subList(move + 1, news.size()).clear();
    return undone;
  }

  /** The same deal before its first move. */
  Match rewound() {
    return new Match(game, deal, setup, attachments);
  }

  /** The flags of its settings, as far as they were saved. */
  Flags flags() {
    return Flags.parse(game.section(), requireNonNullElse(setup.flags(), List.of()));
  }

  /** The names of the people, not computers, who have had a turn. */
  Set<String> people() {
    Set<String> people = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (State<?> state : states) {
      if (state.status() instanceof Status.Turn turn
          && state.computer().isEmpty()
          && turn.seat() < state.participants().size()) {
        people.add(UsualNames.translated(state.participants().get(turn.seat())));
      }
    }
    return people;
  }

  /** What everyone was told of the latest move. */
  Text lastNews() {
    return news.get(moves.size());
  }

  InstalledGame game() {
    return game;
  }

  Deal<?> deal() {
    return deal;
  }

  Setup setup() {
    return setup;
  }

  List<String> moves() {
    return List.copyOf(moves);
  }

  private static <V extends View> Optional<String> choice(State<V> state, Random random) {
    return state.computer().map(player -> player.choose(state.view(), random));
  }

  private int latestMoveByPerson() {
    int move = moves.size() - 1;
    while (move >= 0 && states.get(move).computer().isPresent()) {
      move--;
    }
    return move;
  }
}
