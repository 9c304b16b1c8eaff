package arcade.lingo.internal.show;

import static java.util.Objects.requireNonNull;

import arcade.lingo.internal.play.History;
import arcade.lingo.internal.play.Hopper;
import arcade.lingo.internal.play.Slip;
import arcade.lingo.internal.rules.Clue;
import arcade.lingo.internal.rules.Knowledge;
import arcade.lingo.internal.view.Ball;
import arcade.lingo.internal.view.PlayScreen;
import arcade.lingo.internal.view.Scenes;
import arcade.lingo.internal.words.Word;
import arcade.spi.Board;
import arcade.spi.Scene;
import arcade.spi.Step;
import arcade.spi.Style;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;

/** Takes one move through all that follows from it, and collects what is said and shown. */
final class Compere {
  private static final int WORD_POINTS = 25;
  private static final int LINGO_POINTS = 50;
  private static final int BALLS = 2;

  private final ShowState before;
  private final List<Team> teams;
  private final List<List<Integer>> hoppers;
  private final List<History.Entry> past;
  private final List<History.Row> guesses;
  private final List<Scene> scenes = new ArrayList<>();
  private final List<String> news = new ArrayList<>();
  private Text transcript = Text.EMPTY;
  private int control;
  private String why;
  private int word;
  private Knowledge known;
  private ShowView.Due due;
  private int boardsUsed;
  private int ballsDue;

  Compere(ShowState before) {
    this.before = before;
    ShowView view = before.view();
    teams = new ArrayList<>(view.teams());
    control = view.control();
    why = view.why();
    word = view.word();
    known = view.known();
    due = view.due();
    Backstage backstage = before.backstage();
    hoppers = new ArrayList<>(backstage.hoppers());
    past = new ArrayList<>(backstage.past());
    guesses = new ArrayList<>(backstage.guesses());
    boardsUsed = backstage.boardsUsed();
    ballsDue = backstage.ballsDue();
    teams.set(control, mover().playing());
  }

  void guess(Word guess) {
    Clue clue = Clue.of(secret(), guess);
    guesses.add(new History.Guess(mover().name(), clue, before.guesserView()));
    known = known.and(clue);
    transcript = transcript.above(clue.tiles());
    scenes.addAll(Scenes.turning(view().studio()));
    if (clue.solves() || known.rowsUsed() > Knowledge.GUESSES) {
      endWord();
    } else if (known.rowsUsed() == Knowledge.GUESSES) {
      handOver("Last guess!", "Five rows are used.");
    }
  }

  void slip(Slip slip) {
    String reason = slip.by(mover().name());
    guesses.add(new History.Lost(mover().name(), slip));
    known = known.andSlip();
    say(reason);
    if (known.rowsUsed() > Knowledge.GUESSES) {
      endWord();
    } else {
      handOver(slip == Slip.TIMEOUT ? "Time!" : "Slip!", reason);
    }
  }

  void pick(int number) {
    say(mover().name() + " picks " + number + ".");
    takeOut(number);
    teams.set(control, mover().marking(number));
    settleMark();
    drawBalls();
  }

  Step step() {
    Backstage backstage =
        new Backstage(
            List.copyOf(hoppers), boardsUsed, ballsDue, List.copyOf(past), List.copyOf(guesses));
    Text said = news.isEmpty() ? Text.EMPTY : Text.of(String.join(" ", news));
    if (due == ShowView.Due.NOTHING) {
      said =
          said.above(view().scoreLine())
              .above(view().tiebreakLine())
              .above(Text.of(Style.HEADING, view().verdict()));
    }
    return new Step(
            new ShowState(before.deal(), before.lexicon(), view(), backstage), said, transcript)
        .revealing(scenes);
  }

  private void handOver(String headline, String reason) {
    passControl(reason);
    int given = known.given().size();
    known = known.andBonus(secret());
    transcript = transcript.above(mover().name() + " takes over: " + known.pattern());
    // The news stays in view during a pause, so it names no letter.
    news.add(
        mover().name()
            + (known.given().size() > given
                ? " takes over, with a bonus letter."
                : " takes over."));
    scenes.add(Scenes.announcement(headline, reason + " " + mover().name() + " takes over."));
  }

  private void endWord() {
    say("The word was " + secret().shown() + ".");
    scenes.add(Scenes.outcome(secret(), known.isSolved()));
    String outcome = known.isSolved() ? "solved by " + mover().name() : "missed";
    past.add(new History.Entry(view().title(), secret(), outcome, List.copyOf(guesses)));
    guesses.clear();
    why = "";
    if (known.isSolved()) {
      score(WORD_POINTS);
      teams.set(control, mover().solving());
      ballsDue = view().isPlayOff() ? 0 : BALLS;
    }
    drawBalls();
  }

  /** Draws until the balls that are due are out, or the wild one needs a number. */
  private void drawBalls() {
    due = ShowView.Due.PICK;
    while (ballsDue > 0) {
      ballsDue--;
      int ball = drawBall();
      if (ball == Hopper.WILD) {
        transcript = transcript.above(mover().plainBoard());
        return;
      }
      if (ball == Hopper.RED) {
        ballsDue = 0;
        passControl(mover().name() + " drew a red ball.");
      } else {
        settleMark();
      }
    }
    nextWord();
  }

  private int drawBall() {
    List<Ball> inHopper = hoppers.get(control).stream().sorted().map(Compere::looks).toList();
    int ball = hoppers.get(control).get(0);
    PlayScreen rolling = view().studio();
    takeOut(ball);
    if (ball != Hopper.RED && ball != Hopper.WILD) {
      teams.set(control, mover().marking(ball));
    }
    String drawn =
        ball == Hopper.RED
            ? "a red ball"
            : ball == Hopper.WILD ? "the wild ball" : Integer.toString(ball);
    say(mover().name() + " draws " + drawn + ".");
    scenes.addAll(Scenes.ball(rolling, view().studio(), inHopper, looks(ball)));
    return ball;
  }

  /** A mark that completes a line is a Lingo, which ends the draw. */
  private void settleMark() {
    if (mover().board().complete(Board.LINES).isEmpty()) {
      return;
    }
    say(mover().name() + " Lingo!");
    scenes.addAll(Scenes.lingo(mover().name()));
    score(LINGO_POINTS);
    Hopper fresh = requireNonNull(before.deal().show()).get(boardsUsed++);
    hoppers.set(control, fresh.balls());
    teams.set(control, mover().withBoard(fresh.startingBoard()));
    transcript = transcript.above(mover().plainBoard());
    ballsDue = 0;
    passControl(mover().name() + " made a Lingo.");
  }

  private void nextWord() {
    transcript = transcript.above(view().scoreLine());
    List<String> spare = before.deal().playOff();
    int playOffWord = word + 1 - before.deal().words().size();
    if (playOffWord >= 0
        && (spare == null || playOffWord == spare.size() || view().withMostPoints().size() == 1)) {
      due = ShowView.Due.NOTHING;
      transcript = transcript.above(view().tiebreakLine()).above(view().verdict());
      return;
    }
    word++;
    if (playOffWord == 0) {
      say("The scores are level: whoever solves the next word wins.");
      skipTrailingTeams();
    }
    due = ShowView.Due.GUESS;
    known = Knowledge.of(secret());
    if (multiplier() > before.view().format().multiplier(word - 1)) {
      say("From now on, all points count double.");
    }
    transcript = transcript.above(Text.BLANK).above(mover().plainBoard()).above(view().wordLine());
  }

  private void takeOut(int ball) {
    List<Integer> left = new ArrayList<>(hoppers.get(control));
    left.remove(Integer.valueOf(ball));
    hoppers.set(control, List.copyOf(left));
  }

  private void passControl(String reason) {
    why = reason;
    control = (control + 1) % teams.size();
    skipTrailingTeams();
  }

  /** Only those who share the lead take part in a play-off. */
  private void skipTrailingTeams() {
    while (view().isPlayOff() && !view().withMostPoints().contains(mover())) {
      control = (control + 1) % teams.size();
    }
  }

  private void score(int points) {
    teams.set(control, mover().scoring(points * multiplier()));
  }

  private int multiplier() {
    return before.view().format().multiplier(word);
  }

  private void say(String line) {
    news.add(line);
    transcript = transcript.above(line);
  }

  private Team mover() {
    return teams.get(control);
  }

  private Word secret() {
    return before.lexicon().spelling().known(before.deal().allWords().get(word));
  }

  private ShowView view() {
    return new ShowView(before.view().format(), List.copyOf(teams), control, why, word, known, due);
  }

  private static Ball looks(int ball) {
    return ball == Hopper.RED ? Ball.RED : ball == Hopper.WILD ? Ball.WILD : Ball.numbered(ball);
  }
}
