package arcade.lingo.internal.view;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.rules.Format;
import arcade.lingo.internal.rules.Hopper;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.rules.Seat;
import arcade.lingo.internal.rules.Show;
import arcade.lingo.internal.words.Letter;
import arcade.lingo.internal.words.Spelling;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Messages;
import arcade.spi.Step;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.View;
import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A position as it is shown.
 *
 * @param alphabet the letters whose states the screen shows
 * @param clue the line with the clue to the word in play, if clues are given
 */
public record LingoView(
    Position position, Spelling spelling, List<Letter> alphabet, Optional<String> clue)
    implements View {
  /** Another position of the same game, with its clue. */
  public LingoView at(Position other, Glossary glossary) {
    return new LingoView(other, spelling, alphabet, glossary.clue(other));
  }

  @Override
  public Text plain() {
    return plain(position).above(clueLine());
  }

  @Override
  public Text spoken() {
    return Speech.position(position).above(clueLine());
  }

  @Override
  public Text spokenAfter(View before, Step step) {
    return before instanceof LingoView earlier
        ? Speech.step(earlier.position, position, step.news())
            .above(earlier.clue.equals(clue) ? Text.EMPTY : clueLine())
        : spoken();
  }

  static Text plain(Position position) {
    boolean allBoards = position.isOver() || position.format() == Format.SHOW;
    Text boards =
        Text.stack(
            IntStream.range(0, position.seats().size())
                .filter(seat -> allBoards || seat == position.mover())
                .mapToObj(seat -> Lines.board(position, seat))
                .toList());
    if (position.format() == Format.SHOW && position.word() > 0) {
      boards = boards.above(Lines.score(position));
    }
    return position.isOver()
        ? boards.above(new Result(position).lines())
        : boards
            .above(Lines.challenge(position))
            .above(
                Text.stack(
                    Lists.transform(position.known().clues(), clue -> Lines.tiles(clue, false))));
  }

  @Override
  public Text screen(Canvas canvas) {
    return position.isOver()
        ? PlayScreen.ending(new Result(position).headline(), panels(), canvas)
        : playScreen().draw(canvas);
  }

  PlayScreen playScreen() {
    Knowledge known = position.known();
    return new PlayScreen(
        heading(),
        panels(),
        position.format() == Format.CLASSIC && position.options().tiebreak()
            ? message("scoreboard.tiebreak")
            : "",
        new WordGrid(known, spelling, known.length(), position.due() == Position.Due.GUESS),
        trackedLetters(),
        clueLine());
  }

  /** The alphabet, and then any other letter that has been played at this word. */
  private List<Letter> trackedLetters() {
    Map<Long, Letter> letters = new LinkedHashMap<>();
    Knowledge known = position.known();
    Stream.of(
            alphabet.stream(),
            known.given().values().stream(),
            known.clues().stream().flatMap(played -> played.guess().letters().stream()))
        .flatMap(Function.identity())
        .forEach(letter -> letters.putIfAbsent(letter.key(), letter));
    return List.copyOf(letters.values());
  }

  private Text clueLine() {
    return clue.map(line -> Text.of(Style.HEADING, line)).orElse(Text.EMPTY);
  }

  private List<String> heading() {
    if (position.format() != Format.SHOW) {
      return List.of(position.isOver() ? message("final.title") : Lines.challenge(position));
    }
    String control =
        message(
            Show.isDoubled(position) ? "control.doubled" : "control",
            Lines.title(position, position.word()) + ": " + Lines.pattern(position.known()),
            position.seat().name());
    String reason =
        position.handover().map(handover -> " " + Lines.reason(position, handover)).orElse("");
    return List.of(control + reason, control, Lines.challenge(position));
  }

  private List<SeatPanel> panels() {
    return IntStream.range(0, position.seats().size()).mapToObj(this::panel).toList();
  }

  private SeatPanel panel(int index) {
    Seat seat = position.seats().get(index);
    boolean isFinal = position.format() == Format.FINAL;
    boolean toMove =
        isFinal
            || (!position.isOver()
                && index == position.mover()
                && !position.isSpare(position.word()));
    if (position.format() == Format.CLASSIC) {
      return new SeatPanel(
          Messages.name(seat.name()),
          standing(index),
          "",
          toMove,
          seat.board(),
          marksOfLastWord(index),
          scoreInWords(index),
          room -> lingosAndLastWord(index, room));
    }
    int figure =
        isFinal
            ? (int) position.past().stream().filter(word -> word.known().isSolved()).count()
                + (position.known().isSolved() ? 1 : 0)
            : seat.points();
    boolean hopes = isFinal ? seat.lingos() == 0 : !position.isOver();
    List<Integer> chances = hopes ? Hopper.winningNumbers(seat.board()) : List.of();
    return new SeatPanel(
        Messages.name(Lines.name(position, index)),
        Integer.toString(figure),
        "  " + figure,
        toMove,
        seat.board(),
        seat.newest(),
        chances.isEmpty()
            ? List.of("")
            : List.of(
                message(
                    "seat.chances",
                    chances.stream()
                        .map(String::valueOf)
                        .reduce((one, other) -> message("or", one, other))
                        .orElseThrow()),
                message("seat.chances", Joiner.on(' ').join(chances))),
        room -> SeatPanel.figure(Integer.toString(figure), room));
  }

  /**
   * A classic seat's Lingos and, where they can decide the game, its solved words after a stroke.
   */
  private String standing(int index) {
    int lingos = position.score(index);
    return position.options().tiebreak()
        ? lingos + "/" + position.solved(index)
        : Integer.toString(lingos);
  }

  /** The ways to say how a classic seat stands, the fullest first. */
  private List<String> scoreInWords(int index) {
    int lingos = position.score(index);
    int solved = position.solved(index);
    if (!position.options().tiebreak()) {
      return List.of(message("seat.classic", lingos, solved), message("headline.lingos", lingos));
    }
    return List.of(
        message("seat.tiebreak", lingos, solved, position.guesses(index)),
        message("seat.classic", lingos, solved),
        message("seat.short", lingos, solved));
  }

  /** Both numbers of a word stand out, except while they are being drawn. */
  private int marksOfLastWord(int index) {
    Seat seat = position.seats().get(index);
    if (!position.isOver() && index == position.mover() && !position.round().balls().isEmpty()) {
      return seat.newest();
    }
    return Streams.findLast(position.wordsOf(index).stream())
        .map(word -> word.balls().stream().mapToInt(seat.board()::cellOf).sum())
        .orElse(0);
  }

  /** The score in large type, where that leaves room for the last word. */
  private Text lingosAndLastWord(int index, Canvas room) {
    Text score = SeatPanel.figure(standing(index), room.less(0, Knowledge.GUESSES + 2));
    return Layout.column(
        List.of(score, score.height() == 0 ? Text.EMPTY : Text.BLANK, lastWord(index)));
  }

  private Text lastWord(int index) {
    return Streams.findLast(position.wordsOf(index).stream())
        .map(
            word ->
                Text.of(Style.MUTED, message("seat.last", word.secret().orElseThrow().shown()))
                    .above(
                        Text.stack(
                            Lists.transform(
                                word.known().clues(), clue -> Lines.tiles(clue, false)))))
        .orElse(Text.EMPTY);
  }
}
