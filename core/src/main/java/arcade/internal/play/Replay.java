package arcade.internal.play;

import arcade.internal.frontend.LiveFrontend;
import arcade.internal.frontend.Prompter;
import arcade.internal.frontend.Question;
import arcade.spi.Allowance;
import arcade.spi.Status;
import arcade.spi.Text;
import java.util.List;
import java.util.Optional;

/** Shows a game move by move: all at once in plain output, a move for each Enter on a screen. */
record Replay(Match saved, Prompter prompter) {
  private static final String HELP = "Enter shows the next move of this saved game; :quit leaves.";

  void show() {
    Presenter presenter = Presenter.of(saved.game().title() + ": replay", prompter);
    Match match = saved.rewound();
    List<String> moves = saved.moves();
    presenter.position(match.state());
    for (int i = 0; i < moves.size() && match.state().status() instanceof Status.Turn turn; i++) {
      String move = moves.get(i);
      if (match
          .state()
          .allowance()
          .flatMap(Allowance::moveWithoutClock)
          .equals(Optional.of(move))) {
        presenter.moved(match.apply(move));
      } else if (goesOn("Enter for move " + (i + 1) + " of " + moves.size() + ": ")) {
        presenter.replayed(turn, match.state().spellings(move).get(0), match.apply(move));
      } else {
        return;
      }
      if (presenter.isAbandoned()) {
        return;
      }
    }
    if (match.state().status() instanceof Status.Turn) {
      prompter.console().say(Text.of("The game is unfinished."));
    }
    prompter.waitForReader();
  }

  private boolean goesOn(String prompt) {
    return !(prompter.console() instanceof LiveFrontend)
        || prompter.line(new Question(prompt, HELP)).filter(line -> !line.equals("0")).isPresent();
  }
}
