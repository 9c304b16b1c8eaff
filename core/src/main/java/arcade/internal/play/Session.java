package arcade.internal.play;

import arcade.internal.frontend.Environment;
import arcade.internal.frontend.LiveFrontend;
import arcade.internal.frontend.Prompter;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.Autosave;
import arcade.internal.saves.Codes;
import arcade.internal.saves.Days;
import arcade.internal.saves.SaveSlot;
import arcade.internal.saves.SavedGames;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Preset;
import arcade.internal.settings.SettingsInForce;
import arcade.spi.Fault;
import arcade.spi.State;
import arcade.spi.Status;
import com.google.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Starts, resumes and replays games for the people at the keyboard. */
public final class Session {
  private final Environment environment;
  private final Configuration configuration;
  private final SavedGames saves;
  private final MatchLoader loader;
  private final ToolRunner tools;
  private final Prompter prompter;
  private final Shell shell;

  /** Where a game was started from, and so where it ends. */
  public enum Origin {
    /** The menu. */
    MENU("Menu"),
    /** The command line. */
    COMMAND("Quit");

    private final String wayOut;

    Origin(String wayOut) {
      this.wayOut = wayOut;
    }
  }

  @Inject
  Session(
      Environment environment,
      Configuration configuration,
      SavedGames saves,
      MatchLoader loader,
      ToolRunner tools,
      Prompter prompter,
      Shell shell) {
    this.environment = environment;
    this.configuration = configuration;
    this.saves = saves;
    this.loader = loader;
    this.tools = tools;
    this.prompter = prompter;
    this.shell = shell;
  }

  /** Asks the preset's questions, deals a game and plays it, and as many more as are wanted. */
  public void start(InstalledGame game, Optional<Preset> preset, Origin origin) {
    Interview interview =
        Interview.of(prompter, game, configuration.settings(game.section()), preset);
    Optional<Match> first = interview.conduct(settings -> deal(game, settings));
    if (first.isPresent() && playNewOrToday(first.get(), interview.answered(), origin)) {
      playOn(first.get(), interview.answered(), origin);
    }
  }

  /**
   * Goes on with a saved game: the one with the id, or else the latest unfinished one.
   *
   * @param only the game that the latest must be of, if it matters
   * @param undo first take back the last move, even one that ended the game
   */
  public void resume(
      Optional<String> id, Optional<InstalledGame> only, boolean undo, Origin origin) {
    MatchLoader.Wanted open =
        prompter.console() instanceof LiveFrontend
            ? MatchLoader.Wanted.UNFINISHED_OR_SERIES
            : MatchLoader.Wanted.UNFINISHED;
    SaveSlot slot =
        id.isPresent()
            ? saves.slot(id.get())
            : loader.latest(only, undo ? MatchLoader.Wanted.ANY : open);
    Match match;
    boolean again;
    try (Autosave autosave = saves.autosave(slot)) {
      match = loader.load(slot.file());
      match.checkAttachments();
      refuseUnlessPlayable(match, slot.id(), undo);
      again = play(match, autosave, undo, origin);
    }
    if (again) {
      playOn(
          match, configuration.settings(match.game().section()).withFlags(match.flags()), origin);
    }
  }

  /** Shows the game that the user named by id or path, or else the latest, move by move. */
  public void replay(Optional<String> named, Optional<InstalledGame> only) {
    Match match = loader.load(named, only);
    new Replay(match, prompter).show();
  }

  /** Deals with these settings, and a new seed if they have none. */
  public Match deal(InstalledGame game, SettingsInForce settings) {
    return deal(game, settings, settings.seed(environment.now()).orElseGet(Codes::random));
  }

  private Match deal(InstalledGame game, SettingsInForce settings, String seed) {
    return Match.deal(game, settings, seed, saves.newAttachments());
  }

  /** The old seed would deal the same words or balls again, so each game gets a new one. */
  private void playOn(Match finished, SettingsInForce settings, Origin origin) {
    Optional<Match> last = Optional.of(finished);
    while (last.isPresent()) {
      Match before = last.get();
      Interview interview = Interview.after(before, prompter, settings);
      last =
          interview
              .conduct(answered -> deal(before.game(), answered, Codes.random()))
              .map(next -> before.isOfASeries() ? next.following(before) : next)
              .filter(next -> playNew(next, origin));
      settings = interview.answered();
    }
  }

  /** From the menu, today's game goes on where it was left, or shows how it ended. */
  private boolean playNewOrToday(Match dealt, SettingsInForce settings, Origin origin) {
    boolean isToday =
        origin == Origin.MENU && settings.get("daily").isOn() && Days.of(dealt.seed()).isPresent();
    State<?> start = dealt.state();
    Optional<SavedGames.Entry> begun =
        (isToday ? loader.sameDeal(dealt) : List.<SavedGames.Entry>of())
            .stream()
                .filter(entry -> entry.players().equals(start.participants()))
                .min(Comparator.comparing(entry -> entry.outcome().isEmpty()));
    if (begun.isEmpty()) {
      return playNew(dealt, origin);
    }
    SaveSlot slot = saves.slot(begun.get().id());
    try (Autosave autosave = saves.autosave(slot)) {
      Match match = loader.load(slot.file());
      return play(match, autosave, false, origin);
    }
  }

  private boolean playNew(Match match, Origin origin) {
    try (Autosave autosave = saves.autosave(saves.newSlot())) {
      return play(match, autosave, false, origin);
    }
  }

  /** Returns whether another game is wanted. */
  private boolean play(Match match, Autosave autosave, boolean undoFirst, Origin origin) {
    GameLoop loop = new GameLoop(match, autosave, prompter, shell, loader::isRepeat);
    if (undoFirst) {
      loop.undo();
    }
    if (match.state().status() instanceof Status.Over
        && prompter.console() instanceof LiveFrontend) {
      prompter.console().say(match.lastNews());
    }
    if (!loop.play()) {
      return false;
    }
    ResultScreen ending = new ResultScreen(match, autosave.savedId(), prompter, tools, shell);
    return switch (ending.show(origin.wayOut, loop)) {
      case PLAY_AGAIN -> true;
      case UNDO -> play(match, autosave, true, origin);
      case LEAVE -> false;
    };
  }

  private void refuseUnlessPlayable(Match match, String id, boolean undo) {
    if (undo && !match.canUndo()) {
      throw new Fault(match.undoRefusal());
    }
    boolean leadsOn = match.isOfASeries() && prompter.console() instanceof LiveFrontend;
    if (!undo && !leadsOn && match.state().status() instanceof Status.Over) {
      throw new Fault(
          "That game is over. To watch it: "
              + shell.command(List.of("replay", id))
              + (match.canUndo() ? "\n" + ResultScreen.undoAdvice(id, shell) : ""));
    }
  }
}
