package arcade.kit;

import static arcade.kit.Catalogue.message;

import arcade.spi.Fault;
import com.google.common.base.CharMatcher;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A user's file as rows of cells, read once from top to bottom in little memory.
 *
 * <p>Its separator is the tab, semicolon, bar or comma that the most of its first lines have
 * outside quotes, if a third of them do; then quoting follows RFC 4180. Otherwise each line is one
 * cell.
 */
public final class Sheet {
  private static final int HEAD_ROWS = 200;
  private static final int SAMPLE_CHARACTERS = 1 << 15;

  /** A quoted cell with more line breaks than this has lost its closing quote. */
  private static final int MOST_BREAKS_IN_A_CELL = 20;

  private static final String SEPARATORS = "\t;|,";

  private static final List<String> SEPARATOR_NAMES = List.of("tab", "semicolon", "pipe", "comma");
  private static final Pattern STATED_SEPARATOR =
      Pattern.compile("(?im)^#separator:(tab|semicolon|pipe|comma)$");
  private static final Pattern MARKDOWN_RULE = Pattern.compile("(?m)^\\|? ?:?--+:? ?\\|");
  private static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\uFEFF\u200B\u001A")).precomputed();

  private final Iterator<Row> rest;
  private final List<Row> head = new ArrayList<>();

  /**
   * Starts to read a text.
   *
   * @throws Fault here or later, if a quote is never closed
   */
  public Sheet(Reader text) throws IOException {
    this(rows(new BufferedReader(text)));
  }

  private Sheet(Iterator<Row> rows) {
    rest = rows;
    while (head.size() < HEAD_ROWS && rest.hasNext()) {
      head.add(rest.next());
    }
  }

  /** Starts to read rows that have their cells already. */
  public static Sheet of(Iterator<Row> rows) {
    return new Sheet(rows);
  }

  /** Starts to read a JSON list. */
  public static Sheet ofJson(Reader text) {
    return new Sheet(new JsonRows(text));
  }

  /** Starts to read a table whose separator is known. */
  public static Sheet partedAt(char separator, Reader text) throws IOException {
    return new Sheet(cells(new ShortLines(text), separator));
  }

  /** The start of a text, which is still there to be read. */
  public static String sample(BufferedReader text) throws IOException {
    text.mark(SAMPLE_CHARACTERS);
    char[] sample = new char[SAMPLE_CHARACTERS];
    int length = IOUtils.read(text, sample);
    text.reset();
    return new String(sample, 0, length);
  }

  /**
   * The columns' names, where the format itself has them, as JSON's records do. They are in no row.
   */
  public List<String> headings() {
    return rest instanceof JsonRows json ? List.copyOf(json.headings()) : List.of();
  }

  /** Whether a flashcard export names a column, from 0, as holding tags or the like. */
  public boolean isBookkeeping(int column) {
    return head.stream().anyMatch(row -> row.cell(0).matches("#\\w+ column:" + (column + 1)));
  }

  private static Iterator<Row> rows(BufferedReader text) throws IOException {
    Optional<Character> separator = separator(sample(text));
    return separator.isPresent()
        ? cells(new ShortLines(text), separator.get())
        : lines(text, Sheet::unquoted);
  }

  /** Starts to read a text in which each line is one cell, whatever it holds. */
  public static Sheet ofLines(Reader text) {
    return new Sheet(lines(text, Sheet::unquoted));
  }

  /** The same, but a line keeps its quotes and its spaces too. */
  public static Sheet ofExactLines(Reader text) {
    return new Sheet(lines(text, UnaryOperator.identity()));
  }

  /** The first 200 rows, from which to tell what kind of file it is. */
  public List<Row> head() {
    return Collections.unmodifiableList(head);
  }

  /** Hands over every row, the head included. This can be done once. */
  public void forEach(Consumer<Row> action) {
    head.forEach(action);
    rest.forEachRemaining(action);
  }

  /**
   * The separator that the start of a text names, as a flashcard export or a Markdown table does.
   */
  public static Optional<Character> statedSeparator(String sample) {
    Matcher stated = STATED_SEPARATOR.matcher(sample);
    if (stated.find()) {
      return Optional.of(
          SEPARATORS.charAt(SEPARATOR_NAMES.indexOf(stated.group(1).toLowerCase(Locale.ROOT))));
    }
    return MARKDOWN_RULE.matcher(sample).find() ? Optional.of('|') : Optional.empty();
  }

  /** That, or else the one that its lines suggest. */
  public static Optional<Character> separator(String sample) {
    return statedSeparator(sample).or(() -> commonestSeparator(sample));
  }

  private static Optional<Character> commonestSeparator(String sample) {
    String unquoted = sample.replaceAll("\"[^\"]*\"", "q").replaceAll("(?m)^#[ \\w].*", "");
    List<String> lines = unquoted.lines().filter(line -> !line.isBlank()).toList();
    Optional<Character> best = Optional.empty();
    long most = (lines.size() - 1L) / 3;
    for (char separator : Lists.charactersOf(SEPARATORS)) {
      long count = lines.stream().filter(line -> line.indexOf(separator) >= 0).count();
      if (count > most) {
        most = count;
        best = Optional.of(separator);
      }
    }
    return best;
  }

  private static Iterator<Row> lines(Reader text, UnaryOperator<String> cell) {
    AtomicInteger number = new AtomicInteger();
    return Iterators.transform(
        new BufferedReader(new ShortLines(text)).lines().iterator(),
        line -> new Row(number.incrementAndGet(), List.of(cell.apply(line)), isIndented(line)));
  }

  private static String unquoted(String line) {
    String cell = SPACE.trimFrom(line);
    boolean isQuoted = cell.startsWith("\"") && cell.replace("\"\"", "").matches("(\"[^\"]*\")?");
    return isQuoted
        ? SPACE.trimFrom(cell.substring(1, cell.length() - 1).replace("\"\"", "\""))
        : cell;
  }

  private static Iterator<Row> cells(Reader text, char separator) throws IOException {
    CSVParser parser =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .get()
            .parse(text);
    Iterator<CSVRecord> records = parser.iterator();
    return new AbstractIterator<>() {
      @Override
      protected @Nullable Row computeNext() {
        int line = (int) parser.getCurrentLineNumber() + 1;
        try {
          if (!records.hasNext()) {
            return endOfData();
          }
        } catch (UncheckedIOException e) {
          throw e.getCause() instanceof CSVException ? unclosed(line) : e;
        }
        List<String> cells = new ArrayList<>(records.next().toList());
        if (parser.getCurrentLineNumber() - line > MOST_BREAKS_IN_A_CELL) {
          throw unclosed(line);
        }
        cells.replaceAll(SPACE::trimFrom);
        if (separator == '|' && cells.size() > 1 && cells.get(0).isEmpty()) {
          cells.remove(0); // A Markdown row starts with a bar.
        }
        return new Row(line, cells, cells.get(0).isEmpty());
      }
    };
  }

  private static boolean isIndented(String line) {
    return !line.isEmpty() && SPACE.matches(line.charAt(0));
  }

  private static Fault unclosed(int line) {
    return new Fault(message("file.open-quote", line));
  }

  /** Breaks a very long line at a space or a separator, so that no line fills the memory. */
  private static final class ShortLines extends FilterReader {
    private static final int LONGEST = 10_000;

    private int column;

    ShortLines(Reader in) {
      super(in);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int count = in.read(buffer, offset, length);
      for (int i = offset; i < offset + count; i++) {
        if (++column > LONGEST
            && (column > 2 * LONGEST || buffer[i] == ' ' || SEPARATORS.indexOf(buffer[i]) >= 0)) {
          buffer[i] = '\n';
        }
        column = buffer[i] == '\n' || buffer[i] == '\r' ? 0 : column;
      }
      return count;
    }
  }
}
