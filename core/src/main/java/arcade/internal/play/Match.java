package arcade.internal.play;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.internal.plugins.GameFailure;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.AttachmentStore;
import arcade.internal.saves.SaveFormat;
import arcade.internal.saves.SavedGame;
import arcade.internal.saves.Setup;
import arcade.internal.settings.SettingsInForce;
import arcade.spi.Attachments;
import arcade.spi.Chance;
import arcade.spi.Fault;
import arcade.spi.Game;
import arcade.spi.Input;
import arcade.spi.Phrase;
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
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** One game from its deal to now: every move, and the state after each. */
public final class Match {
  private final InstalledGame game;
  private final Game<?> rules;
  private final Setup setup;
  private final AttachmentStore attachments;
  private final List<String> moves = new ArrayList<>();
  private final List<State<?>> states = new ArrayList<>();
  private Text lastNews = Text.EMPTY;
  private Optional<Duration> timeLeft = Optional.empty();
  private boolean repeat;

  private Match(
      InstalledGame game, Game<?> rules, Setup setup, AttachmentStore attachments, State<?> start) {
    this.game = game;
    this.rules = rules;
    this.setup = setup;
    this.attachments = attachments;
    states.add(start);
  }

  /** Deals a new game. */
  public static Match deal(
      InstalledGame game, SettingsInForce settings, String seed, AttachmentStore attachments) {
    return deal(game, game.rules(), settings, seed, attachments);
  }

  private static <D extends Record> Match deal(
      InstalledGame game,
      Game<D> rules,
      SettingsInForce settings,
      String seed,
      AttachmentStore attachments) {
    List<String> purposes = new ArrayList<>();
    Chance watched =
        purpose -> {
          purposes.add(purpose);
          return Chance.of(seed).stream(purpose);
        };
    D deal = rules.deal(settings, watched, attachments);
    Setup setup =
        new Setup(
            seed,
            settings.asFlags(),
            purposes.isEmpty(),
            attachments.addedKeys(),
            rules.dealVersion(),
            deal,
            false);
    return new Match(game, rules, setup, attachments, rules.start(deal, attachments));
  }

  /**
   * Plays a saved game's moves again, from its deal.
   *
   * @throws Fault if the file holds a deal or a move that the game does not accept
   */
  public static Match restore(
      InstalledGame game, SavedGame saved, Path file, AttachmentStore attachments) {
    Game<?> rules = game.rules();
    if (saved.setup().dealVersion() > rules.dealVersion()) {
      throw SaveFormat.tooNew(file);
    }
    try {
      Match match =
          new Match(
              game, rules, saved.setup(), attachments, start(rules, saved.setup(), attachments));
      saved.moves().forEach(match::apply);
      match.repeat = saved.repeat();
      match.timeLeft =
          Optional.ofNullable(saved.millisecondsLeft())
              .filter(left -> left >= 0)
              .map(Duration::ofMillis);
      return match;
    } catch (Fault e) {
      throw e;
    } catch (RuntimeException e) {
      throw SaveFormat.damaged(file);
    }
  }

  private static <D extends Record> State<?> start(
      Game<D> rules, Setup setup, Attachments attachments) {
    return rules.start(SaveFormat.deal(setup, rules.dealType()), attachments);
  }

  /** The state after the latest move. */
  public State<?> state() {
    return states.get(moves.size());
  }

  /** Plays a move. */
  public Step apply(String move) {
    checkArgument(state().status() instanceof Status.Turn, "the game is over");
    Step step = state().apply(move);
    moves.add(move);
    states.add(step.next());
    lastNews = step.news();
    return step;
  }

  /** The move of the computer whose turn it is, from a stream that a resumed game gets too. */
  public Optional<String> computerMove(Status.Turn turn) {
    return computerChoice(state(), turn)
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

  private <V extends View> Optional<String> computerChoice(State<V> state, Status.Turn turn) {
    String purpose = "seat " + turn.seat() + ", move " + moves.size();
    return state
        .computer()
        .map(player -> player.choose(state.view(), Chance.of(setup.seed()).stream(purpose)));
  }

  /** Whether a person has made a move, and the game lets it and all since be taken back. */
  boolean canUndo() {
    int move = latestMoveByPerson();
    return move >= 0
        && states.subList(move + 1, states.size()).stream().allMatch(State::allowsUndo);
  }

  /** Takes back a person's latest move, with any computer moves since, and returns it. */
  String undo() {
    int move = latestMoveByPerson();
    String undone = moves.get(move);
    moves.subList(move, moves.size()).clear();
    states.subList(move + 1, states.size()).clear();
    return undone;
  }

  String moveToUndo() {
    return moves.get(latestMoveByPerson());
  }

  /** Whether typed text is the move that would be taken back. */
  boolean wouldUndo(String typed) {
    State<?> before = states.get(latestMoveByPerson());
    return before.spellings(moveToUndo()).stream().anyMatch(typed::equalsIgnoreCase)
        || before.read(typed).equals(new Input.Move(moveToUndo()));
  }

  /** Why {@link #canUndo} says no. */
  String undoRefusal() {
    return latestMoveByPerson() < 0
        ? "There is no move to take back."
        : "That move can't be taken back.";
  }

  private int latestMoveByPerson() {
    int move = moves.size() - 1;
    while (move >= 0 && states.get(move).computer().isPresent()) {
      move--;
    }
    return move;
  }

  /** The game as it is to be saved. */
  public SavedGame toSaved(Instant now) {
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
        outcome != null && isOfASeries(),
        timeLeft.map(Duration::toMillis).orElse(null),
        setup,
        moves);
  }

  /** The settings to ask for before the next game; none unless this is one of a series. */
  List<String> askedBeforeNext() {
    return askedBeforeNext(rules);
  }

  private <D extends Record> List<String> askedBeforeNext(Game<D> typed) {
    return typed.askedBeforeNext(SaveFormat.deal(setup, typed.dealType()));
  }

  boolean isOfASeries() {
    return !askedBeforeNext().isEmpty();
  }

  boolean isSequel() {
    return setup.sequel();
  }

  /** This new match as the next of a series. */
  Match following(Match last) {
    return following(rules, last.state());
  }

  private <D extends Record> Match following(Game<D> typed, State<?> last) {
    D deal = typed.follow(SaveFormat.deal(setup, typed.dealType()), last);
    return new Match(
        game, rules, setup.asSequel(deal), attachments, typed.start(deal, attachments));
  }

  /** The same deal before its first move. */
  Match rewound() {
    return new Match(game, rules, setup, attachments, states.get(0));
  }

  /** The arguments that deal the same game, if chance had a part in it. */
  Optional<List<String>> sameGameArguments() {
    if (setup.flags() == null || setup.withoutChance()) {
      return Optional.empty();
    }
    List<String> arguments = new ArrayList<>(List.of("--seed", setup.seed()));
    arguments.addAll(setup.flags());
    return Optional.of(arguments);
  }

  String seed() {
    return setup.seed();
  }

  /** What a player would remember of its deal. */
  Optional<String> puzzle() {
    return puzzle(rules);
  }

  private <D extends Record> Optional<String> puzzle(Game<D> typed) {
    return typed.puzzle(SaveFormat.deal(setup, typed.dealType()));
  }

  /** The names of the people, not computers, who have had a turn. */
  Set<String> people() {
    Set<String> people = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (State<?> state : states) {
      if (state.status() instanceof Status.Turn turn
          && state.computer().isEmpty()
          && turn.seat() < state.participants().size()) {
        people.add(state.participants().get(turn.seat()));
      }
    }
    return people;
  }

  /** Whether it was finished by someone who had finished its deal before. */
  boolean isRepeat() {
    return repeat;
  }

  void setRepeat(boolean repeat) {
    this.repeat = repeat;
  }

  /** What was left of a running allowance when the game was last saved. */
  Optional<Duration> timeLeft() {
    return timeLeft;
  }

  void setTimeLeft(Optional<Duration> timeLeft) {
    this.timeLeft = timeLeft;
  }

  /** The flags of its settings, as far as they were saved. */
  List<String> flags() {
    return setup.flags() == null ? List.of() : setup.flags();
  }

  /** Its flags, with what its moves have changed. */
  List<String> flagsOfNext() {
    List<String> flags = new ArrayList<>(flags());
    new TreeMap<>(state().changedSettings())
        .forEach(
            (name, value) -> {
              int at = flags.indexOf("--" + name);
              if (at < 0) {
                flags.addAll(List.of("--" + name, value));
              } else {
                flags.set(at + 1, value);
              }
            });
    return flags;
  }

  /** Refuses a game whose attachments are gone now, rather than in the middle of play. */
  void checkAttachments() {
    setup.attachments().forEach(attachments::get);
  }

  /** What everyone was told of the latest move. */
  Text lastNews() {
    return lastNews;
  }

  InstalledGame game() {
    return game;
  }

  Text help() {
    return help(rules);
  }

  private <D extends Record> Text help(Game<D> typed) {
    return typed.help(SaveFormat.deal(setup, typed.dealType()));
  }

  /** The large inputs that this game needs. */
  public AttachmentStore attachments() {
    return attachments;
  }

  List<String> moves() {
    return List.copyOf(moves);
  }
}
