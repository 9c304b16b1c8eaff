package arcade.lingo.internal.lists;

import arcade.lingo.internal.clues.Spelling;
import arcade.spi.Row;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What the top of a list says about the rest.
 *
 * @param title the lines above the list
 * @param header the row that names the columns
 * @param body the first rows of entries
 * @param isEntry whether any row, of these or further down, holds entries
 */
record ListTop(List<Row> title, Optional<Row> header, List<Row> body, Predicate<Row> isEntry) {
  private static final int LONGEST_TITLE = 3;
  private static final Pattern WORD_COLUMN =
      Pattern.compile(
          "(?i)(head|spelling |vocabulary )?words?|terms?|entry|lemma|answers?|solutions?|vocab(ulary)?"
              + "|mots?|wort|woord(en)?|palabras?|parola");

  /**
   * Reads the first rows of a list.
   *
   * @param namesOurs whether a heading is that of the column of words
   */
  static ListTop of(List<Row> head, boolean markdown, Predicate<String> namesOurs) {
    Predicate<Row> content = content(head, markdown);
    List<Row> rows = head.stream().filter(content).toList();
    OptionalInt header = header(rows, namesOurs);
    int start = header.isPresent() ? header.getAsInt() + 1 : titleLength(rows, head);
    int lastLine = start == 0 ? 0 : rows.get(start - 1).line();
    return new ListTop(
        rows.subList(0, header.orElse(start)),
        header.stream().mapToObj(rows::get).findFirst(),
        rows.subList(start, rows.size()),
        row -> row.line() > lastLine && content.test(row));
  }

  /** Whether a column of this name holds the words. */
  static boolean namesWords(String name) {
    return WORD_COLUMN.matcher(name).matches();
  }

  /** Leaves out remarks, Markdown's prose, and the indented notice of a Hunspell file. */
  private static Predicate<Row> content(List<Row> head, boolean markdown) {
    boolean hasTable =
        head.stream().anyMatch(row -> row.cell(0).matches(":?--+:?") && row.cells().size() > 1);
    Predicate<Row> isItem =
        row -> hasTable ? row.cells().size() > 1 : Entries.isListItem(row.cell(0));
    boolean itemsOnly = hasTable || (markdown && head.stream().anyMatch(isItem));
    boolean hunspell =
        !head.isEmpty()
            && head.get(0).filled().size() == 1
            && head.get(0).cell(0).matches("\\d+")
            && head.stream().skip(1).anyMatch(row -> !row.indented() && !row.isBlank());
    return row -> {
      String first = row.cell(0);
      boolean remark =
          first.startsWith("#")
              || first.startsWith("//")
              || (first.endsWith(":") && row.filled().size() == 1);
      boolean notice = hunspell && (row.indented() || row.line() == 1);
      return !remark
          && !notice
          && !row.isBlank()
          && (!itemsOnly || isItem.test(row) || Entries.isListItem(first));
    };
  }

  /** The first full row is a header if it names the words, or has names over numbers. */
  private static OptionalInt header(List<Row> rows, Predicate<String> namesOurs) {
    int first = Math.max(0, Iterables.indexOf(rows, row -> row.filled().size() > 1));
    if (rows.isEmpty() || first > 2 * LONGEST_TITLE) {
      return OptionalInt.empty();
    }
    Row top = rows.get(first);
    List<Row> below = rows.subList(first + 1, rows.size());
    boolean isHeader;
    if (top.filled().size() == 1) {
      isHeader =
          Entries.in(top.filled().get(0)).matches("(?i)words?")
              || (namesOurs.test(top.cell(0)) && !namesWords(top.cell(0)));
    } else {
      boolean named =
          top.cells().stream().map(Entries::in).anyMatch(namesOurs)
              || top.cells().stream().anyMatch(namesOurs);
      boolean overNumbers =
          !below.isEmpty() && !hasFigure(top) && below.stream().allMatch(ListTop::hasFigure);
      isHeader =
          overNumbers
              || (named
                  && !rows.subList(first, rows.size()).stream().allMatch(ListTop::isRowOfWords));
    }
    return isHeader ? OptionalInt.of(first) : OptionalInt.empty();
  }

  /** A few lines above the first empty one are a title, if they differ from what follows. */
  private static int titleLength(List<Row> rows, List<Row> head) {
    List<Integer> gaps =
        IntStream.range(1, rows.size())
            .filter(i -> isGap(head, rows.get(i - 1).line(), rows.get(i).line()))
            .boxed()
            .toList();
    if (gaps.isEmpty()
        || gaps.get(0) > LONGEST_TITLE
        || !Character.isLetter(shape(rows.get(0)).charAt(0))) {
      return 0;
    }
    int length = gaps.get(0);
    String top = shape(rows.get(0));
    boolean unlike =
        !top.equals(shape(rows.get(length)))
            && (length == 1
                || rows.subList(0, length).stream().anyMatch(row -> shape(row).endsWith(" ")));
    boolean aloneApart = length == 1 && gaps.size() == 1 && rows.size() > 2 && top.startsWith("A");
    return unlike || aloneApart ? length : 0;
  }

  private static boolean isGap(List<Row> head, int after, int before) {
    return head.stream()
        .anyMatch(row -> row.line() > after && row.line() < before && row.isBlank());
  }

  /** A for a capital, a for another letter or 1; then a comma for cells, or a space for words. */
  private static String shape(Row row) {
    int first = row.filled().get(0).codePointAt(0);
    String start = !Character.isLetter(first) ? "1" : Character.isUpperCase(first) ? "A" : "a";
    if (row.filled().size() > 1) {
      return start + ",";
    }
    return start + (Entries.all(row).size() < 2 ? "" : isRowOfWords(row) ? "+" : " ");
  }

  /** Whether a row holds several words of one length, and nothing else. */
  static boolean isRowOfWords(Row row) {
    List<String> words = Entries.all(row);
    return words.size() > 1
        && words.stream().allMatch(Spelling::isLetters)
        && words.stream().map(Spelling.EXACT::length).distinct().count() == 1;
  }

  private static boolean hasFigure(Row row) {
    return row.cells().stream().anyMatch(CharMatcher.inRange('0', '9')::matchesAnyOf);
  }
}
