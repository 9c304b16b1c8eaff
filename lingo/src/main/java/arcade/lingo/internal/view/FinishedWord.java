package arcade.lingo.internal.view;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.words.Word;
import arcade.spi.Banner;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Style;
import arcade.spi.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A word that is over, for a class to talk about: the guesses, the word, and its meaning. */
record FinishedWord(Knowledge known, Word word, Optional<String> meaning) {
  private static final int GAP = 4;

  /** The meaning has the larger half of the room, in type that is as large as fits there. */
  Text draw(Canvas canvas) {
    Text guesses =
        Text.of(Style.HEADING, message(known.isSolved() ? "banner.solved" : "banner.missed"))
            .above(Lines.guesses(known));
    Canvas top =
        canvas.less(guesses.width() + GAP, meaning.isPresent() ? 2 * canvas.height() / 3 : 0);
    Style style = known.isSolved() ? Style.RIGHT_PLACE : Style.HEADING;
    Text tiles =
        top.firstFitting(List.of(LetterTile.values()), size -> Scenes.row(word, style, size));
    Text head =
        canvas.firstFitting(
            List.of(
                Layout.row(GAP, List.of(guesses, tiles)), Layout.column(List.of(guesses, tiles))),
            Function.identity());
    return meaning
        .map(
            words ->
                Layout.column(
                    List.of(
                        head,
                        Text.BLANK,
                        Banner.paragraph(Style.HEADING, words, canvas.less(0, head.height() + 1)))))
        .orElse(head);
  }
}
