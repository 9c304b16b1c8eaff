package arcade.lingo.internal.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What stands above the entries of a list.
 *
 * @param heading the lines of a title
 * @param header the line that names the columns
 * @param body the first lines of entries
 */
record Preamble(List<Line> heading, Optional<Line> header, List<Line> body) {
  /** How many lines are looked at. */
  static final int WINDOW = 200;

  private static final int LONGEST_HEADING = 3;
  private static final Pattern WORD_COLUMN =
      Pattern.compile(
          "(?i)(head|spelling |vocabulary )?words?|terms?|entry|lemma|answers?|solutions?|vocab(ulary)?"
              + "|mots?|wort|woord(en)?|palabras?|parola");

  /** How a line looks, as far as that tells a title from an entry. */
  private record Shape(char separator, int fields, boolean row, boolean numbered, boolean capital) {
    static Shape of(Line line) {
      List<String> fields = line.fields();
      int first = line.text().codePointAt(0);
      return new Shape(
          line.separator(),
          Math.min(2, fields.size()),
          TextList.isRow(fields),
          !Character.isLetter(first),
          Character.isUpperCase(first));
    }

    boolean isProse() {
      return separator == ' ' && fields > 1 && !numbered;
    }

    boolean isBareWord() {
      return fields == 1 && !numbered;
    }
  }

  /** Finds the heading and the header among a file's first lines. */
  static Preamble of(List<Line> window) {
    List<List<Line>> blocks = blocks(window);
    List<Line> content = blocks.stream().flatMap(List::stream).toList();
    int heading = content.size() < 2 || isHeader(content) ? 0 : headingLength(blocks, content);
    List<Line> rest = content.subList(heading, content.size());
    boolean header =
        rest.size() > 1 ? isHeader(rest) : rest.stream().anyMatch(Preamble::isBareHeader);
    return new Preamble(
        content.subList(0, heading),
        header ? Optional.of(rest.get(0)) : Optional.empty(),
        rest.subList(header ? 1 : 0, rest.size()));
  }

  /** Whether a column of this name holds the words. */
  static boolean namesWords(String name) {
    return WORD_COLUMN.matcher(name).matches();
  }

  /** The column that the header names as the words', if it has several. */
  OptionalInt wordColumn() {
    return header.isEmpty() || header.get().separator() == ' '
        ? OptionalInt.empty()
        : wordColumn(header.get());
  }

  private static OptionalInt wordColumn(Line line) {
    return IntStream.range(0, line.cells().size())
        .filter(i -> namesWords(line.column(i)))
        .findFirst();
  }

  /** Whether a line belongs to the heading or the header. */
  boolean holds(Line line) {
    return line.number()
        <= header.or(() -> heading.stream().reduce((a, b) -> b)).map(Line::number).orElse(0);
  }

  /** The runs of lines between blank ones, without remarks and lines that have no letter. */
  private static List<List<Line>> blocks(List<Line> window) {
    List<List<Line>> blocks = new ArrayList<>();
    boolean afterBlank = true;
    for (Line line : window) {
      if (line.isBlank()) {
        afterBlank = true;
      } else if (!line.isRemark() && !line.fields().isEmpty()) {
        if (afterBlank) {
          blocks.add(new ArrayList<>());
        }
        blocks.get(blocks.size() - 1).add(line);
        afterBlank = false;
      }
    }
    return blocks;
  }

  private static int headingLength(List<List<Line>> blocks, List<Line> content) {
    List<Line> top = blocks.get(0);
    Shape first = Shape.of(top.get(0));
    if (blocks.size() > 1 && top.size() <= LONGEST_HEADING && !first.numbered()) {
      List<Line> below = content.subList(top.size(), content.size());
      boolean unlike =
          !first.equals(Shape.of(below.get(0)))
              && (top.size() == 1 || top.stream().map(Shape::of).anyMatch(Shape::isProse));
      boolean aloneApart =
          top.size() == 1 && blocks.size() == 2 && below.size() > 1 && first.capital();
      if (unlike || aloneApart) {
        return top.size();
      }
    }
    boolean proseOverWords =
        first.isProse()
            && first.capital()
            && content.size() > LONGEST_HEADING
            && content.stream()
                .skip(1)
                .map(Shape::of)
                .allMatch(shape -> shape.isBareWord() || shape.numbered());
    return proseOverWords ? 1 : 0;
  }

  /** A header names the words' column, or has names where the next line has numbers. */
  private static boolean isHeader(List<Line> lines) {
    Line top = lines.get(0);
    Line next = top.separator() == ' ' ? lines.get(1) : lines.get(1).under(top);
    if (top.text().matches("(?i)\\W*words?\\W*")) {
      return true;
    }
    boolean isTable =
        top.cells().size() > 1
            && top.separator() == next.separator()
            && (top.separator() == ' ' || next.cells().size() > 1);
    boolean sameWidth = top.cells().size() == next.cells().size();
    boolean named =
        wordColumn(top).isPresent()
            && (top.separator() != ' ' || sameWidth)
            && !(TextList.isRow(top.fields()) && TextList.isRow(next.fields()));
    return isTable
        && (named
            || (sameWidth
                && !hasDigit(top)
                && lines.stream().skip(1).allMatch(Preamble::hasDigit)));
  }

  /** Whether a file's only line is the header of an empty table. */
  private static boolean isBareHeader(Line line) {
    return line.separator() != ' ' && namesWords(line.column(0)) && !TextList.isRow(line.fields());
  }

  private static boolean hasDigit(Line line) {
    return line.text().chars().anyMatch(Character::isDigit);
  }
}
