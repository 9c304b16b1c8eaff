package arcade.bingo.internal.cards;

import arcade.spi.Board;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringTokenizer;

/** One line of a card file, split into cells by whichever separator it has. */
record CardLine(List<String> cells) {
  private static final String SEPARATORS = "\t;|,";
  private static final Splitter SPACES = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
  private static final CharMatcher PADDING =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\"'\uFEFF"));
  private static final Pattern NUMBER = Pattern.compile("(-?\\d+)(?:[.,]0+)?");
  private static final Pattern FREE_SPACE = Pattern.compile("(?i)free\\s+(space|square)");
  private static final Pattern CARD_LABEL =
      Pattern.compile(
          "(?i)(?:(?:bingo )?card\\W*(?:no|nr|number)?\\W*|no\\W+|#)(\\d{1,9})(?:\\W.*)?|(\\d{1,9})[.:)]?");

  /** Prefers a separator that gives a whole row, since a note may hold one of the others. */
  static CardLine of(String written) {
    String line = FREE_SPACE.matcher(written).replaceAll("FREE");
    List<String> cells =
        SEPARATORS
            .chars()
            .filter(separator -> line.indexOf(separator) >= 0)
            .mapToObj(
                separator ->
                    new StringTokenizer(line, (char) separator, '"')
                        .setIgnoreEmptyTokens(false)
                        .getTokenList())
            .max(Comparator.comparing(split -> split.size() >= Board.SIDE))
            .orElseGet(() -> SPACES.splitToList(line));
    return new CardLine(cells.stream().map(PADDING::trimFrom).toList());
  }

  /** A cell's whole number, which a spreadsheet may have written as 7.0. */
  static Optional<BigInteger> number(String cell) {
    Matcher number = NUMBER.matcher(cell);
    return number.matches() ? Optional.of(new BigInteger(number.group(1))) : Optional.empty();
  }

  /** Whether it is mostly numbers, as no title, heading or note is. */
  boolean isRow() {
    long numbers = cells.stream().filter(cell -> NUMBER.matcher(cell).matches()).count();
    return numbers >= 2
        && 2 * numbers >= cells.stream().filter(cell -> !cell.isEmpty()).count()
        && (numbers >= 3 || numbers == filled().size());
  }

  /** The number in a label such as "Card 17". */
  Optional<Integer> cardLabel() {
    Matcher label = CARD_LABEL.matcher(String.join(" ", filled()));
    return label.matches()
        ? Optional.of(Integer.valueOf(label.group(1) == null ? label.group(2) : label.group(1)))
        : Optional.empty();
  }

  /** The cells without the empty ones at either end. */
  List<String> filled() {
    int from = 0;
    int to = cells.size();
    while (from < to && cells.get(from).isEmpty()) {
      from++;
    }
    while (to > from && cells.get(to - 1).isEmpty()) {
      to--;
    }
    return cells.subList(from, to);
  }
}
