package arcade.internal.play;

import static arcade.internal.Catalogue.message;

import arcade.internal.frontend.Environment;
import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.Look;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.Autosave;
import arcade.internal.saves.Codes;
import arcade.internal.saves.SaveFormat;
import arcade.internal.saves.SaveSlot;
import arcade.internal.saves.SavedGame;
import arcade.internal.saves.SavedGames;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Reading;
import arcade.internal.settings.SettingsInForce;
import arcade.internal.setup.SetUp;
import arcade.internal.setup.Shell;
import arcade.internal.setup.Way;
import arcade.spi.Fault;
import com.google.inject.Inject;
import java.util.List;
import java.util.Optional;

/**
 * An evening at the arcade: set-up, game, result, and the next game for as long as one is wanted.
 */
public final class Session {
  private final Environment environment;
  private final Configuration configuration;
  private final SavedGames saves;
  private final MatchLoader loader;
  private final SetUp setUp;
  private final ToolRunner tools;
  private final Frontend frontend;
  private final Shell shell;

  /** Where a game was started from, and so where it ends. */
  public enum Origin {
    MENU,
    COMMAND
  }

  /** A game that is ready to play, and the settings that the next will start from. */
  private record Dealt(Match match, SettingsInForce settings, List<String> remarks) {}

  @Inject
  Session(
      Environment environment,
      Configuration configuration,
      SavedGames saves,
      MatchLoader loader,
      SetUp setUp,
      ToolRunner tools,
      Frontend frontend,
      Shell shell) {
    this.environment = environment;
    this.configuration = configuration;
    this.saves = saves;
    this.loader = loader;
    this.setUp = setUp;
    this.tools = tools;
    this.frontend = frontend;
    this.shell = shell;
  }

  /** Sets a game up, and plays it and those that follow. Returns whether one was started. */
  public boolean start(Way way, SetUp.Asking asking, Origin origin) {
    Optional<Dealt> first =
        setUp.ask(
            way,
            asking,
            reading -> Match.deal(way.game(), reading, Codes.random(), saves.newAttachments()),
            settings -> dealt(way.game(), settings));
    first.ifPresent(
        dealt -> {
          dealt.remarks().forEach(frontend::warn);
          Optional<SaveSlot> begun =
              origin == Origin.MENU && dealt.settings().get("daily").isOn()
                  ? loader.todays(dealt.match())
                  : Optional.empty();
          playOn(
              begun.map(this::open).orElseGet(() -> open(dealt.match())), dealt.settings(), origin);
        });
    return first.isPresent();
  }

  /**
   * Goes on with a saved game: the one with the id, or else the latest that can go on.
   *
   * @param only the game that the latest must be of, if it matters
   * @param undo first take back the last move, even one that ended the game
   */
  public void resume(
      Optional<String> id, Optional<InstalledGame> only, boolean undo, Origin origin) {
    MatchLoader.Wanted open =
        frontend.isAttended()
            ? MatchLoader.Wanted.UNFINISHED_OR_SERIES
            : MatchLoader.Wanted.UNFINISHED;
    SaveSlot slot =
        id.isPresent()
            ? saves.slot(id.get())
            : loader.latest(only, undo ? MatchLoader.Wanted.ANY : open);
    try (Sitting sitting = open(slot)) {
      Match match = sitting.match();
      match
          .setup()
          .attachments()
          .forEach(match.attachments()::get); // One that is gone is missed now, not in play.
      refuseUnlessPlayable(match, slot.id(), undo);
      if (undo) {
        sitting.undo();
      }
      playOn(
          sitting,
          configuration.settings(match.game().section()).answering(match.flags().values()),
          origin);
    }
  }

  /** Shows the game that the user named by id or path, or else the latest, move by move. */
  public void replay(Optional<String> named, Optional<InstalledGame> only) {
    new Replay(loader.load(named, only), frontend).show();
  }

  /** Deals with these settings, and a new seed if they have none. */
  public Match deal(InstalledGame game, SettingsInForce settings) {
    return dealt(game, settings).match();
  }

  private Dealt dealt(InstalledGame game, SettingsInForce settings) {
    Reading reading = new Reading(settings);
    String seed = settings.seed(environment.now()).orElseGet(Codes::random);
    Match match = Match.deal(game, reading, seed, saves.newAttachments());
    return new Dealt(match, settings, reading.remarks());
  }

  /** The old seed would deal the same words or balls again, so each next game gets a new one. */
  private void playOn(Sitting first, SettingsInForce settings, Origin origin) {
    Optional<Sitting> sitting = Optional.of(first);
    while (sitting.isPresent() && play(sitting.get(), origin)) {
      Match last = sitting.get().match();
      Optional<Dealt> next =
          setUp.askAgain(
              Way.of(last.game(), Optional.empty()),
              settings.changing(last.state().changedSettings()),
              last.deal().askedBeforeNext(),
              reading -> last.next(reading, Codes.random(), saves.newAttachments()),
              answered ->
                  new Dealt(
                      last.next(new Reading(answered), Codes.random(), saves.newAttachments()),
                      answered,
                      List.of()));
      sitting = next.map(dealt -> open(dealt.match()));
      settings = next.map(Dealt::settings).orElse(settings);
    }
  }

  /** Plays to the result, ends the sitting, and returns whether another game is wanted. */
  private boolean play(Sitting sitting, Origin origin) {
    try (sitting) {
      if (sitting.match().isOver() && frontend.isAttended()) {
        frontend.say(sitting.match().lastNews());
      }
      while (new GameLoop(sitting, frontend).play()) {
        ResultScreen.Next next =
            new ResultScreen(
                    sitting,
                    frontend,
                    tools,
                    shell,
                    Look.isHighContrast(configuration.hostSettings()))
                .show(message(origin == Origin.MENU ? "menu" : "quit"));
        if (next != ResultScreen.Next.UNDO) {
          return next == ResultScreen.Next.PLAY_AGAIN;
        }
        sitting.undo();
      }
      return false;
    }
  }

  private Sitting open(Match dealt) {
    return new Sitting(
        dealt, Optional.empty(), saves.autosave(saves.newSlot()), frontend, shell, loader);
  }

  /** Takes the file for this process before reading it. */
  private Sitting open(SaveSlot slot) {
    Autosave autosave = saves.autosave(slot);
    try {
      SavedGame saved = SaveFormat.read(slot.file());
      return new Sitting(
          loader.load(saved, slot.file()), Optional.of(saved), autosave, frontend, shell, loader);
    } catch (RuntimeException e) {
      autosave.close();
      throw e;
    }
  }

  private void refuseUnlessPlayable(Match match, String id, boolean undo) {
    Optional<String> noUndo = match.undoRefusal();
    if (undo && noUndo.isPresent()) {
      throw new Fault(noUndo.get());
    }
    if (!undo && match.isOver() && !(match.deal().isOfASeries() && frontend.isAttended())) {
      throw new Fault(
          message("saved.over", shell.command(List.of("replay", id)))
              + (noUndo.isEmpty()
                  ? "\n" + message("undo.advice", shell.command(List.of("resume", id, "--undo")))
                  : ""));
    }
  }
}
