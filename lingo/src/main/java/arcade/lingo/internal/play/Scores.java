package arcade.lingo.internal.play;

import static java.util.stream.Collectors.joining;

import arcade.lingo.internal.rules.Knowledge;
import arcade.lingo.internal.words.Count;
import arcade.spi.Standing;
import arcade.spi.Status;
import arcade.spi.Style;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/** The result of a finished game. */
record Scores(Table table) {
  private static final String CHART = "Guesses per word";

  Status.Over status() {
    List<Seat> leaders = leaders();
    String summary;
    if (isSolo()) {
      summary =
          Count.of(leaders.get(0).lingos(), "Lingo")
              + ", "
              + leaders.get(0).solved()
              + " of "
              + table.rules().words()
              + " solved";
    } else {
      summary =
          (leaders.size() == 1 ? leaders.get(0).name() + " won " : "draw ")
              + table.seats().stream()
                  .map(Seat::lingos)
                  .sorted(Comparator.reverseOrder())
                  .map(String::valueOf)
                  .collect(joining("-"));
    }
    return new Status.Over(
        summary,
        table.seats().stream()
            .map(seat -> new Standing(seat.name(), result(seat, leaders), tallies(seat)))
            .toList());
  }

  /** The lines that end a game. */
  Text text() {
    Text text = Text.of(line("Lingos", Seat::lingos));
    List<Seat> leaders = leaders();
    if (table.rules().tiebreak() && best(Comparator.comparingInt(Seat::lingos)).size() > 1) {
      text =
          text.above(line("Tiebreak, words solved", Seat::solved))
              .above(line("Tiebreak, guesses", Seat::guesses));
    }
    if (!isSolo()) {
      text = text.above(Text.of(Style.HEADING, headline()));
    }
    if (leaders.size() > 1 && leaders.size() < table.seats().size()) {
      text =
          text.above(
              "First place is shared by "
                  + leaders.stream().map(Seat::name).collect(joining(" and "))
                  + ".");
    }
    return table.seats().stream().anyMatch(seat -> seat.hints() > 0)
        ? text.above(line("Hints", Seat::hints))
        : text;
  }

  /** The verdict or, for a game alone, the score. */
  String headline() {
    List<Seat> leaders = leaders();
    if (isSolo()) {
      return Count.of(leaders.get(0).lingos(), "Lingo");
    }
    return leaders.size() == 1 ? leaders.get(0).name() + " wins!" : "It's a draw.";
  }

  private boolean isSolo() {
    return table.seats().size() == 1;
  }

  private List<Seat> leaders() {
    Comparator<Seat> byLingos = Comparator.comparingInt(Seat::lingos);
    return best(
        table.rules().tiebreak()
            ? byLingos.thenComparingInt(Seat::solved).thenComparingInt(seat -> -seat.guesses())
            : byLingos);
  }

  private List<Seat> best(Comparator<Seat> order) {
    Seat top = Collections.max(table.seats(), order);
    return table.seats().stream().filter(seat -> order.compare(seat, top) == 0).toList();
  }

  private Standing.Result result(Seat seat, List<Seat> leaders) {
    if (isSolo()) {
      return Standing.Result.UNRANKED;
    }
    if (!leaders.contains(seat)) {
      return Standing.Result.LOST;
    }
    return leaders.size() == 1 ? Standing.Result.WON : Standing.Result.DREW;
  }

  private static List<Standing.Tally> tallies(Seat seat) {
    List<Standing.Tally> tallies = new ArrayList<>();
    Knowledge.histogram(seat.played().stream().map(PlayedWord::known).toList())
        .forEach((bar, count) -> tallies.add(new Standing.Tally(CHART, bar, count.intValue())));
    if (seat.hints() > 0) {
      tallies.add(new Standing.Tally("Help", "hints", seat.hints()));
    }
    return tallies;
  }

  private String line(String label, ToIntFunction<Seat> figure) {
    return label
        + ": "
        + table.seats().stream()
            .map(seat -> seat.name() + " " + figure.applyAsInt(seat))
            .collect(joining(", "));
  }
}
