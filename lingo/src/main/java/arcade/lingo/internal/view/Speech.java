package arcade.lingo.internal.view;

import static arcade.lingo.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.lingo.internal.classic.Clue;
import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.classic.Mark;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.rules.Round;
import arcade.lingo.internal.words.Letter;
import arcade.spi.BoardSpeech;
import arcade.spi.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A game in words alone, for a screen reader and for {@code :board} and {@code :letters}. */
public final class Speech {
  private Speech() {}

  /** The mover's board, and every score. */
  public static Text board(Position position) {
    return Text.of(message("board", Lines.name(position, position.mover())))
        .above(new BoardSpeech(position.seat().board(), Integer::toString).text())
        .above(Lines.score(position));
  }

  /** All that is known of the word. */
  public static Text letters(Position position) {
    Knowledge known = position.known();
    List<Letter> tried =
        known.clues().stream()
            .flatMap(clue -> clue.guess().letters().stream())
            .distinct()
            .sorted(Comparator.comparing(Letter::tile))
            .toList();
    Text text = Text.of(message("spoken.so-far", soFar(known)));
    for (Letter letter : tried) {
      String wrong =
          IntStream.range(0, known.length())
              .filter(
                  place ->
                      known.clues().stream()
                          .anyMatch(
                              clue ->
                                  clue.guess().key(place) == letter.key()
                                      && clue.mark(place) == Mark.ELSEWHERE))
              .mapToObj(place -> Integer.toString(place + 1))
              .collect(joining(", "));
      if (!wrong.isEmpty()) {
        text = text.above(message("spoken.elsewhere", letter.tile(), wrong));
      }
    }
    String absent =
        tried.stream()
            .filter(letter -> PlayScreen.bestMark(known, letter).equals(Optional.of(Mark.ABSENT)))
            .map(Letter::tile)
            .collect(joining(", "));
    return absent.isEmpty() ? text : text.above(message("spoken.absent", absent));
  }

  /** Whose turn it is, and at what. */
  static Text position(LingoView view) {
    Position position = view.position();
    if (position.isOver()) {
      return Text.EMPTY;
    }
    if (position.due() == Position.Due.PICK) {
      return Text.of(message("spoken.pick"));
    }
    Knowledge known = position.known();
    return Text.of(
        message("spoken.word", view.wording().turn(position), known.length(), soFar(known)));
  }

  /** The feedback on any new guess, the news, and then the position. */
  static Text step(LingoView earlier, LingoView later, Text news) {
    Position before = earlier.position();
    Position after = later.position();
    Position same = after.game().filter(game -> before.game().isEmpty()).orElse(after);
    Round played = same.word() > before.word() ? same.past().get(before.word()) : same.round();
    List<Clue> clues = played.known().clues();
    boolean isGuess = clues.size() > before.known().clues().size();
    boolean isNewWord = !same.equals(after) || after.word() > before.word();
    boolean isNewTurn =
        isNewWord || after.mover() != before.mover() || after.due() != Position.Due.GUESS;
    Text turn =
        isNewTurn ? position(later) : Text.of(message("spoken.so-far", soFar(after.known())));
    return Text.stack(
        List.of(
            isGuess ? Lines.tiles(clues.get(clues.size() - 1), false) : Text.EMPTY,
            earlier.wording().spokenBalls(before, played),
            news,
            later.wording().spokenNext(after, isNewWord, turn)));
  }

  private static String soFar(Knowledge known) {
    return IntStream.range(0, known.length())
        .mapToObj(place -> known.letterAt(place).map(Letter::tile).orElse(message("spoken.blank")))
        .collect(joining(", "));
  }
}
