package arcade.lingo.internal.play;

import static java.util.stream.Collectors.joining;

import arcade.lingo.internal.rules.Clue;
import arcade.lingo.internal.rules.Knowledge;
import arcade.lingo.internal.rules.Mark;
import arcade.lingo.internal.words.Count;
import arcade.spi.Occasion;
import arcade.spi.Text;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** How a finished game went, with none of its letters, in a few lines for a chat. */
record SharedResult(Table table, Occasion occasion) {
  /** More words than this would not fit a chat message. */
  private static final int MOST_WORDS_DRAWN = 10;

  /** The most squares in a line, so that a phone doesn't wrap it. */
  private static final int WIDEST = 12;

  /** A space as wide as a square. */
  private static final String GAP = "\u3000";

  Text text() {
    Text text =
        Text.of(
            "Lingo"
                + occasion.day().map(day -> " " + day).orElse("")
                + (table.rules().hardMode() ? " in hard mode" : "")
                + (occasion.repeat() ? " (a repeat)" : "")
                + ", guesses for each word (X is a miss):");
    for (Seat seat : table.seats()) {
      String words =
          seat.played().stream()
              .map(
                  word -> word.known().isSolved() ? Integer.toString(word.known().rowsUsed()) : "X")
              .collect(joining(" "));
      String hints = seat.hints() == 0 ? "" : ", " + Count.of(seat.hints(), "hint");
      text =
          text.above(words + "  " + seat.name() + ", " + Count.of(seat.lingos(), "Lingo") + hints);
    }
    boolean drawn = table.seats().size() == 1 && table.rules().words() <= MOST_WORDS_DRAWN;
    return drawn
        ? text.above(grid(Lists.transform(table.seats().get(0).played(), PlayedWord::known)))
        : text;
  }

  /** The words' rows of squares, two words abreast where they fit. */
  private Text grid(List<Knowledge> words) {
    int longest = words.stream().mapToInt(Knowledge::length).max().orElseThrow();
    List<Text> lines = new ArrayList<>();
    for (List<Knowledge> band : Lists.partition(words, 2 * longest <= WIDEST ? 2 : 1)) {
      lines.add(Text.BLANK);
      for (int row = 0; row < Collections.max(Lists.transform(band, Knowledge::rowsUsed)); row++) {
        StringJoiner line = new StringJoiner(GAP);
        for (Knowledge word : band) {
          line.add(
              row < word.rowsUsed()
                  ? squares(word.row(row), word.length())
                  : GAP.repeat(word.length()));
        }
        lines.add(Text.of(line.toString().stripTrailing()));
      }
    }
    return Text.stack(lines.subList(1, lines.size()));
  }

  private String squares(Optional<Clue> clue, int length) {
    StringBuilder squares = new StringBuilder();
    for (int place = 0; place < length; place++) {
      squares.append(
          switch (clue.isPresent() ? clue.get().mark(place) : Mark.ABSENT) {
            case RIGHT_PLACE -> occasion.highContrast() ? "🟧" : "🟩";
            case ELSEWHERE -> occasion.highContrast() ? "🟦" : "🟨";
            case ABSENT -> "⬛";
          });
    }
    return squares.toString();
  }
}
