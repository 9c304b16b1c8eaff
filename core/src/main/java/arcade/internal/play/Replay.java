package arcade.internal.play;

import arcade.internal.console.Display;
import arcade.internal.console.Environment;
import arcade.internal.console.Keyboard;
import arcade.internal.plugins.InstalledGame;
import arcade.spi.Status;
import arcade.spi.Text;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/**
 * Shows a saved game move by move: all at once in plain output, a move for each Enter on screen.
 */
public final class Replay {
  private final Archive archive;
  private final Environment environment;
  private final Display display;
  private final Keyboard keyboard;

  @Inject
  Replay(Archive archive, Environment environment, Display display, Keyboard keyboard) {
    this.archive = archive;
    this.environment = environment;
    this.display = display;
    this.keyboard = keyboard;
  }

  /** Replays the game that the user named by id or path, or else the latest. */
  public void show(Optional<String> named, Optional<InstalledGame> only) {
    archive.open(
        archive.locate(named, only), (match, saved) -> show(match.rewound(), saved.moves()));
  }

  private void show(Match match, List<String> moves) {
    Presenter presenter = Presenter.of(match, environment, display, "replay; :quit to leave");
    presenter.position(match.state());
    for (int i = 0; i < moves.size() && match.state().status() instanceof Status.Turn turn; i++) {
      if (display.showsScreens()
          && !goesOn(presenter, "Enter for move " + (i + 1) + " of " + moves.size() + ": ")) {
        display.print(Text.BLANK);
        return;
      }
      presenter.played(turn.prompt(), moves.get(i), match.apply(moves.get(i)));
    }
    presenter.finish(
        match.state().status() instanceof Status.Over
            ? Text.EMPTY
            : Text.of("The game is unfinished."));
  }

  private boolean goesOn(Presenter presenter, String prompt) {
    while (true) {
      presenter.prompt(prompt, false);
      String typed = keyboard.readLine().map(Keyboard.Line::text).orElse(":quit");
      if (!typed.equalsIgnoreCase(":help")) {
        return !typed.equalsIgnoreCase(":quit") && !typed.equals("0");
      }
      presenter.reply(Text.of("Enter shows the next move of this saved game; :quit leaves."));
    }
  }
}
