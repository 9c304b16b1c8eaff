package arcade.lingo.internal.show;

import static java.util.stream.Collectors.joining;

import arcade.lingo.internal.play.Hopper;
import arcade.lingo.internal.rules.Knowledge;
import arcade.lingo.internal.view.PlayScreen;
import arcade.lingo.internal.view.SeatPanel;
import arcade.lingo.internal.view.WordGrid;
import arcade.spi.Canvas;
import arcade.spi.Text;
import arcade.spi.View;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Everything that the teams may see.
 *
 * @param control the seat in control
 * @param why why control last passed; empty if it has not, since the last word
 * @param word the word in play, from 0
 */
record ShowView(
    Format format, List<Team> teams, int control, String why, int word, Knowledge known, Due due)
    implements View {
  /** What the show waits for. */
  enum Due {
    GUESS,
    PICK,
    NOTHING
  }

  @Override
  public Text plain() {
    Text boards = Text.stack(Lists.transform(teams, Team::plainBoard));
    if (due == Due.NOTHING) {
      return boards.above(scoreLine()).above(tiebreakLine()).above(verdict());
    }
    return boards
        .above(word == 0 ? Text.EMPTY : Text.of(scoreLine()))
        .above(wordLine())
        .above(known.rows());
  }

  @Override
  public Text screen(Canvas canvas) {
    return due == Due.NOTHING
        ? PlayScreen.ending(verdict(), panels(), canvas)
        : studio().draw(canvas);
  }

  PlayScreen studio() {
    String heading =
        title()
            + (format.multiplier(word) > 1 ? ", double points" : "")
            + ". "
            + mover().name()
            + " has control.";
    return new PlayScreen(
        why.isEmpty() ? heading : heading + " " + why,
        panels(),
        due == Due.GUESS
            ? WordGrid.open(known, format.spelling())
            : WordGrid.closed(known, format.spelling()),
        format.alphabet());
  }

  Team mover() {
    return teams.get(control);
  }

  String title() {
    return isPlayOff()
        ? "Play-off word " + (word + 1 - format.words())
        : "Word " + (word + 1) + " of " + format.words();
  }

  boolean isPlayOff() {
    return word >= format.words();
  }

  String wordLine() {
    return title() + ", " + mover().name() + ": " + known.pattern();
  }

  String scoreLine() {
    return "Score: "
        + teams.stream().map(team -> team.name() + " " + team.points()).collect(joining(", "));
  }

  List<Team> withMostPoints() {
    return best(teams, Team::points);
  }

  List<Team> leaders() {
    return format.tiebreak() ? best(withMostPoints(), Team::solved) : withMostPoints();
  }

  /** The words solved, where they have settled a draw. */
  Text tiebreakLine() {
    return leaders().equals(withMostPoints())
        ? Text.EMPTY
        : Text.of(
            "Tiebreak, words solved: "
                + teams.stream()
                    .map(team -> team.name() + " " + team.solved())
                    .collect(joining(", ")));
  }

  private static List<Team> best(List<Team> among, ToIntFunction<Team> figure) {
    int most = among.stream().mapToInt(figure).max().orElseThrow();
    return among.stream().filter(team -> figure.applyAsInt(team) == most).toList();
  }

  String verdict() {
    return leaders().size() == 1 ? leaders().get(0).name() + " wins!" : "It's a draw.";
  }

  private List<SeatPanel> panels() {
    List<SeatPanel> panels = new ArrayList<>();
    for (Team team : teams) {
      boolean inPlay = due != Due.NOTHING;
      panels.add(
          new SeatPanel(
              team.name(),
              "  " + team.points(),
              inPlay && panels.size() == control,
              team.board(),
              team.newest(),
              inPlay ? SeatPanel.chances(Hopper.winningNumbers(team.board())) : "",
              room -> SeatPanel.figure(team.points(), room)));
    }
    return panels;
  }
}
