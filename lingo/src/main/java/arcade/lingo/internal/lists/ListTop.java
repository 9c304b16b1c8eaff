package arcade.lingo.internal.lists;

import arcade.kit.Row;
import arcade.kit.Sheet;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What the first rows of a list say about the rest: its title, its header and its remarks. */
final class ListTop {
  private static final int LONGEST_TITLE = 3;
  private static final Pattern WORD_COLUMN =
      Pattern.compile(
          "(?i)(head|spelling |vocabulary )?words?|terms?|entry|lemma|answers?|solutions?"
              + "|vocab(ulary)?|mots?|wort|woord(en)?|palabras?|parola");

  private final boolean itemsOnly;
  private final boolean hunspell;
  private final List<Row> rows;
  private final List<String> headings;
  private final int bodyStart;

  /** The predicate says whether a heading is that of the column of words. */
  ListTop(Sheet sheet, boolean markdown, Predicate<String> namesOurs) {
    List<Row> head = sheet.head();
    itemsOnly =
        head.stream()
            .anyMatch(
                row -> markdown ? isItem(row) : isItem(row) && row.cell(1).matches(":?--+:?"));
    hunspell =
        head.stream().limit(1).anyMatch(row -> String.join("", row.cells()).matches("\\d+"))
            && head.stream().skip(1).anyMatch(row -> !row.indented() && !row.isBlank());
    rows = head.stream().filter(this::isContent).toList();
    int full = Math.max(0, Iterables.indexOf(rows, row -> row.filled().size() > 1));
    boolean headed =
        sheet.headings().isEmpty()
            && full < Math.min(rows.size(), 2 * LONGEST_TITLE)
            && isHeader(full, namesOurs);
    headings = headed ? rows.get(full).cells() : sheet.headings();
    bodyStart = headed ? full + 1 : titleLength(head);
  }

  static boolean namesWords(String heading) {
    return WORD_COLUMN.matcher(heading).matches();
  }

  /** The rows of the title and the header. */
  List<Row> above() {
    return rows.subList(0, bodyStart);
  }

  /** The header's cells; none if there is no header. */
  List<String> headings() {
    return headings;
  }

  /** The first rows of entries. */
  List<Row> body() {
    return rows.subList(bodyStart, rows.size());
  }

  /** Whether any row, at the top or further down, holds entries. */
  boolean isEntry(Row row) {
    return (bodyStart == 0 || row.line() > rows.get(bodyStart - 1).line()) && isContent(row);
  }

  /** Leaves out remarks, Markdown's prose, and the indented notice of a Hunspell file. */
  private boolean isContent(Row row) {
    String first = row.cell(0);
    boolean remark =
        first.startsWith("#")
            || first.startsWith("//")
            || first.startsWith("sep=")
            || (first.endsWith(":") && row.filled().size() == 1);
    boolean notice = hunspell && (row.indented() || row.line() == 1);
    return !remark && !notice && !row.isBlank() && (!itemsOnly || isItem(row));
  }

  /** A header names the words, or has names over numbers. A lone ENTRY or TERMS is a word. */
  private boolean isHeader(int index, Predicate<String> namesOurs) {
    Row top = rows.get(index);
    List<Row> table = rows.subList(index, rows.size());
    if (top.filled().size() == 1) {
      String name = Entries.in(top.filled().get(0));
      return name.matches("(?i)words?") || (namesOurs.test(name) && !namesWords(name));
    }
    return (table.size() > 1 && table.stream().allMatch(row -> hasFigure(row) != row.equals(top)))
        || (top.cells().stream().anyMatch(namesOurs)
            && !table.stream().allMatch(Entries::areOneLength));
  }

  /** A title has a capital and an empty line below it, and stands alone or is unlike the rest. */
  private int titleLength(List<Row> head) {
    List<Integer> gaps = new ArrayList<>();
    int above = 0;
    for (Row row : head) {
      above += isContent(row) ? 1 : 0;
      if (row.isBlank() && above > 0 && above < rows.size() && !gaps.contains(above)) {
        gaps.add(above);
      }
    }
    if (gaps.isEmpty() || gaps.get(0) > LONGEST_TITLE || !isCapitalised(rows.get(0))) {
      return 0;
    }
    boolean alone = gaps.equals(List.of(1)) && rows.size() > 2;
    boolean phrase = rows.get(0).cell(0).contains(" ");
    Row next = rows.get(gaps.get(0));
    boolean shouted =
        next.cell(0).matches("\\p{Lu}{2}.*") && !rows.get(0).cell(0).matches("\\p{Lu}{2}.*");
    boolean unlike = (!isCapitalised(next) || shouted) && (phrase || gaps.get(0) == 1);
    return alone || unlike || (phrase && gaps.get(0) == 1 && !gaps.contains(2)) ? gaps.get(0) : 0;
  }

  private static boolean isItem(Row row) {
    return row.cells().size() > 1 || Entries.isListItem(row.cell(0));
  }

  private static boolean isCapitalised(Row row) {
    return Character.isUpperCase(row.filled().get(0).codePointAt(0));
  }

  private static boolean hasFigure(Row row) {
    return row.cells().stream().anyMatch(CharMatcher.inRange('0', '9')::matchesAnyOf);
  }
}
