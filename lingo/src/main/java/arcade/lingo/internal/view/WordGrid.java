package arcade.lingo.internal.view;

import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.words.Letter;
import arcade.lingo.internal.words.Spelling;
import arcade.spi.Layout;
import arcade.spi.Style;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The rows of a word's tiles: the guesses, the row being typed over faint copies of the letters
 * found, and empty rows.
 *
 * @param turned how many tiles of the newest guess show their marks
 * @param open whether the next row takes what is typed
 */
record WordGrid(Knowledge known, Spelling spelling, int turned, boolean open) {

  /** This grid with only so many tiles of its newest guess turned over, and no row being typed. */
  WordGrid turning(int tiles) {
    return new WordGrid(known, spelling, tiles, false);
  }

  int width(LetterTile size, int gap) {
    return known.length() * (size.width() + gap) - gap;
  }

  int height(LetterTile size) {
    return Knowledge.GUESSES * size.height();
  }

  Text draw(LetterTile size, int gap, String typed) {
    List<String> letters = new ArrayList<>();
    for (Letter letter : spelling.letters(typed.startsWith(":") ? "" : typed.strip())) {
      letters.add(Spelling.isLetters(letter.tile()) ? letter.tile() : "?");
    }
    List<Text> rows = new ArrayList<>();
    // For a last guess, the first row gives way.
    int first =
        Math.max(0, known.rowsUsed() + (open && !known.isSolved() ? 1 : 0) - Knowledge.GUESSES);
    for (int row = first; row < first + Knowledge.GUESSES; row++) {
      List<Text> tiles = new ArrayList<>();
      for (int place = 0; place < known.length(); place++) {
        tiles.add(tile(size, row, place, letters));
      }
      rows.add(Layout.row(gap, tiles));
    }
    return Text.stack(rows);
  }

  /** Once typing covers the letters that are known, they move down a row. */
  private Text tile(LetterTile size, int row, int place, List<String> typed) {
    int guesses = known.rowsUsed();
    if (row < guesses) {
      boolean shown = row < guesses - 1 || place < turned;
      return known
          .row(row)
          .map(
              clue ->
                  size.draw(
                      shown ? Lines.style(clue.mark(place)) : Style.HEADING,
                      clue.guess().letter(place).tile()))
          .orElseGet(() -> size.draw(Style.MUTED, "-"));
    }
    if (open && row == guesses && place < typed.size()) {
      return size.draw(Style.HEADING, typed.get(place));
    }
    String empty = size == LetterTile.LINE ? "." : "";
    boolean showsKnown = open && (row == guesses || (row == guesses + 1 && place < typed.size()));
    boolean isBonus = showsKnown && place > 0 && known.given().containsKey(place);
    return size.draw(
        isBonus ? Style.WARNING : Style.MUTED,
        known.letterAt(place).filter(any -> showsKnown).map(Letter::tile).orElse(empty));
  }
}
