package arcade.lingo.internal.view;

import static arcade.lingo.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.lingo.internal.classic.Clue;
import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.classic.Mark;
import arcade.lingo.internal.rules.Fact;
import arcade.lingo.internal.rules.Format;
import arcade.lingo.internal.rules.Handover;
import arcade.lingo.internal.rules.Move;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.words.Letter;
import arcade.spi.BoardPainter;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Messages;
import arcade.spi.Style;
import arcade.spi.Text;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The lines that describe a position or a part of one, for plain output and for the screen. */
public final class Lines {
  private Lines() {}

  /** What asks for the next move. */
  public static String prompt(Position position) {
    int row = position.known().rowsUsed() + 1;
    if (position.due() == Position.Due.PICK) {
      return message("prompt.pick");
    }
    return row > Knowledge.GUESSES
        ? message("prompt.last")
        : message("prompt.guess", row, Knowledge.GUESSES);
  }

  /** Which of a game's words one is, as in "Ann, word 2 of 6". */
  public static String title(Position position, int word) {
    int seats = position.seats().size();
    if (position.isSpare(word)) {
      int spare = position.options().spare();
      return message("word.spare", word + 1 - position.words() + spare, spare);
    }
    return switch (position.format()) {
      case CLASSIC ->
          message(
              "word.classic",
              position.seats().get(word % seats).name(),
              word / seats + 1,
              position.options().words());
      case SHOW ->
          word < position.words()
              ? message("word.show", word + 1, position.words())
              : message("word.play-off", word + 1 - position.words());
      case FINAL -> message("word.final", word + 1);
    };
  }

  /** A seat's name. Finalists who were level play under all their names. */
  public static String name(Position position, int seat) {
    return position
        .game()
        .map(
            game ->
                game.finalists().stream()
                    .map(leader -> name(game, leader))
                    .reduce((one, other) -> message("name.together", one, other))
                    .orElseThrow())
        .orElse(position.seats().get(seat).name());
  }

  /** What is said of a slip. */
  public static String slip(Move.Slip slip, String name) {
    return message("slip." + key(slip), name);
  }

  /** What a hint says. */
  public static String hint(Move.Hint hint) {
    return message("hint.fitting", hint.fitting())
        + " "
        + hint.best().map(word -> message("hint.best", word.shown())).orElse(message("hint.more"));
  }

  /** Things that are known of a secret. */
  public static String facts(List<Fact> facts) {
    return facts.stream()
        .map(fact -> message("fact." + key(fact.kind()), fact.number(), fact.tile()))
        .collect(joining("; "));
  }

  /** A guess and its feedback, as in {@code [C] (R) A N [E]}; if it is masked, with stars. */
  public static Text tiles(Clue clue, boolean masked) {
    Text row = Text.EMPTY;
    for (int place = 0; place < clue.guess().length(); place++) {
      String ends =
          switch (clue.mark(place)) {
            case RIGHT_PLACE -> "[]";
            case ELSEWHERE -> "()";
            case ABSENT -> "  ";
          };
      row =
          (place == 0 ? row : row.plus(" "))
              .plus(
                  style(clue.mark(place)),
                  ends.charAt(0)
                      + (masked ? "*" : clue.guess().letter(place).tile())
                      + ends.charAt(1));
    }
    return row;
  }

  /** The first of some wordings that fits a width, or else the last of them, cut. */
  static Text fitting(Style style, List<String> wordings, int width) {
    return Layout.cut(
        new Canvas(width, 1).firstFitting(wordings, line -> Text.of(style, line)), width);
  }

  static Style style(Mark mark) {
    return switch (mark) {
      case RIGHT_PLACE -> Style.RIGHT_PLACE;
      case ELSEWHERE -> Style.ELSEWHERE;
      case ABSENT -> Style.ABSENT;
    };
  }

  /** The line that starts a word. Only the show repeats the letters that were found. */
  static String challenge(Position position) {
    String title = title(position, position.word());
    return switch (position.format()) {
      case CLASSIC -> title + ": " + pattern(position.known().after(0));
      case SHOW ->
          title + ", " + Messages.name(position.seat().name()) + ": " + pattern(position.known());
      case FINAL -> title + ": " + pattern(position.known());
    };
  }

  /** The letters that are known in their places, as in {@code C R _ _ E}. */
  static String pattern(Knowledge known) {
    return IntStream.range(0, known.length())
        .mapToObj(place -> known.letterAt(place).map(Letter::tile).orElse("_"))
        .collect(joining(" "));
  }

  /** Why control passed. */
  static String reason(Position position, Handover handover) {
    String name = name(position, handover.seat());
    return handover
        .slip()
        .map(slip -> slip(slip, name))
        .orElseGet(() -> message("handover." + key(handover.cause()), name));
  }

  /** A figure for each seat, as in "Ann 2, Bob 1". */
  static String figures(Position position, IntUnaryOperator figure) {
    return IntStream.range(0, position.seats().size())
        .mapToObj(seat -> Messages.name(name(position, seat)) + " " + figure.applyAsInt(seat))
        .collect(joining(", "));
  }

  static String score(Position position) {
    return message("score", figures(position, position::score));
  }

  static Text board(Position position, int seat) {
    return Text.of(
            position.format() == Format.FINAL
                ? message("board.final")
                : message("board", name(position, seat)))
        .above(BoardPainter.plain(position.seats().get(seat).board()))
        .above(Text.BLANK);
  }

  private static String key(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
