package arcade.lingo.internal.view;

import static arcade.lingo.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.rules.Final;
import arcade.lingo.internal.rules.Format;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.rules.Round;
import arcade.spi.Messages;
import arcade.spi.Phrase;
import arcade.spi.Standing;
import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a finished game or final ended, in words and for the statistics. */
public record Result(Position end) {
  /** The result in a few words. After a game, the final leaves that game's result as it was. */
  public Phrase summary() {
    if (end.format() == Format.FINAL) {
      return end.game()
          .map(game -> new Result(game).summary())
          .orElse(Phrase.of("summary.final", end.solved(0)));
    }
    if (isSolo()) {
      return Phrase.of("summary.solo", end.score(0), end.solved(0), end.options().words());
    }
    String scores =
        seats()
            .map(end::score)
            .sorted(Comparator.reverseOrder())
            .map(String::valueOf)
            .collect(joining("-"));
    return end.leaders().size() == 1
        ? Phrase.of("summary.won", winner(), scores)
        : Phrase.of("summary.draw", scores);
  }

  /** How each player did. */
  public List<Standing> standings() {
    return end.game()
        .map(game -> new Result(game).standings())
        .orElseGet(() -> seats().map(this::standing).toList());
  }

  /** How many of some words took each number of guesses, and how many were missed. */
  public static Map<String, Long> histogram(List<Knowledge> words) {
    Map<String, Long> bars = new LinkedHashMap<>();
    IntStream.rangeClosed(1, Knowledge.GUESSES)
        .forEach(guesses -> bars.put(Integer.toString(guesses), 0L));
    bars.put("missed", 0L);
    words.forEach(
        word ->
            bars.merge(
                word.isSolved() ? Integer.toString(word.rowsUsed()) : "missed", 1L, Long::sum));
    return bars;
  }

  /** The lines that end it. */
  Text lines() {
    Text verdict = Text.of(Style.HEADING, headline());
    return switch (end.format()) {
      case CLASSIC -> classicLines(isSolo() ? Text.EMPTY : verdict);
      case SHOW ->
          (end.leaders().equals(end.topScorers())
                  ? Text.EMPTY
                  : figures("result.solved", end::solved))
              .above(verdict);
      case FINAL ->
          Text.of(
              message(
                  end.seat().lingos() > 0 ? "result.final.lingo" : "result.final", end.solved(0)));
    };
  }

  /** The verdict or, for a game alone, the score. */
  String headline() {
    if (end.format() == Format.FINAL) {
      return end.seat().lingos() > 0
          ? message("banner.lingo")
          : message("headline.words", end.solved(0));
    }
    if (isSolo()) {
      return message("headline.lingos", end.score(0));
    }
    return end.leaders().size() == 1 ? message("wins", winner()) : message("draw");
  }

  private Text classicLines(Text verdict) {
    Text text = figures("result.lingos", end::score);
    if (end.options().tiebreak() && end.topScorers().size() > 1) {
      text =
          text.above(figures("result.solved", end::solved))
              .above(figures("result.guesses", end::guesses));
    }
    text = text.above(verdict);
    if (end.leaders().size() > 1 && end.leaders().size() < end.seats().size()) {
      text =
          text.above(
              message(
                  "result.shared",
                  listed(Lists.transform(end.leaders(), seat -> Lines.name(end, seat)))));
    }
    return seats().anyMatch(seat -> end.hints(seat) > 0)
        ? text.above(figures("result.hints", end::hints))
        : text;
  }

  private static String listed(List<String> names) {
    int last = names.size() - 1;
    return message(
        "name.and",
        String.join(", ", Lists.transform(names.subList(0, last), Messages::name)),
        names.get(last));
  }

  private Standing standing(int seat) {
    String name = Lines.name(end, seat);
    Standing.Result top = end.leaders().size() == 1 ? Standing.Result.WON : Standing.Result.DREW;
    Standing.Result place = end.leaders().contains(seat) ? top : Standing.Result.LOST;
    Standing.Result result = isSolo() ? Standing.Result.UNRANKED : place;
    return switch (end.format()) {
      case CLASSIC -> new Standing(name, result, tallies(seat), Map.of());
      case SHOW -> new Standing(name, result, List.of(), Map.of("points", end.score(seat)));
      case FINAL ->
          new Standing(
              name,
              result,
              List.of(),
              Final.wasTimed(end)
                  ? Map.of("words-solved-in-two-minutes", end.solved(seat))
                  : Map.of());
    };
  }

  private List<Standing.Tally> tallies(int seat) {
    List<Standing.Tally> tallies = new ArrayList<>();
    histogram(Lists.transform(end.wordsOf(seat), Round::known))
        .forEach(
            (bar, count) ->
                tallies.add(new Standing.Tally("guesses-per-word", bar, count.intValue())));
    if (end.hints(seat) > 0) {
      tallies.add(new Standing.Tally("help", "hints", end.hints(seat)));
    }
    return tallies;
  }

  private Text figures(String key, IntUnaryOperator figure) {
    return Text.of(message(key, Lines.figures(end, figure)));
  }

  private String winner() {
    return Lines.name(end, end.leaders().get(0));
  }

  private boolean isSolo() {
    return end.seats().size() == 1;
  }

  private Stream<Integer> seats() {
    return IntStream.range(0, end.seats().size()).boxed();
  }
}
