package arcade.kit;

import static arcade.kit.Catalogue.message;

import arcade.spi.Fault;
import com.google.common.base.CharMatcher;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.FilenameUtils;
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

  private static final Pattern TRACK = Pattern.compile("#EXTINF:(?:[^,\"]|\"[^\"]*\")*,(.*)");
  private final Iterator<Row> rest;
  private final List<Row> head = new ArrayList<>();

  /**
   * Starts to read a text.
   *
   * @throws Fault here or later, if a quote is never closed
   */
  public Sheet(Reader text) throws IOException {
    this(rows(text, true));
  }

  private Sheet(Iterator<Row> rows) {
    rest = rows;
    while (head.size() < HEAD_ROWS && rest.hasNext()) {
      head.add(rest.next());
    }
  }

  /**
   * Starts to read a list of any kind: JSON or a playlist if its file's name says so, and else
   * text.
   */
  public static Sheet ofList(String fileName, Reader text) throws IOException {
    return switch (FilenameUtils.getExtension(fileName).toLowerCase(Locale.ROOT)) {
      case "json" -> new Sheet(new JsonRows(text));
      case "m3u", "m3u8" ->
          new Sheet(
              Streams.stream(rows(text, false))
                  .flatMap(
                      row ->
                          TRACK
                              .matcher(row.cell(0))
                              .results()
                              .map(
                                  track ->
                                      new Row(row.line(), List.of(track.group(1).strip()), false)))
                  .iterator());
      default -> new Sheet(text);
    };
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

  private static Iterator<Row> rows(Reader text, boolean mayHaveColumns) throws IOException {
    BufferedReader lines = new BufferedReader(new ShortLines(text), 2 * SAMPLE_CHARACTERS);
    lines.mark(SAMPLE_CHARACTERS);
    char[] sample = new char[SAMPLE_CHARACTERS];
    int length = IOUtils.read(lines, sample);
    lines.reset();
    Optional<Character> separator =
        mayHaveColumns ? separator(new String(sample, 0, length)) : Optional.empty();
    return separator.isPresent() ? cells(lines, separator.get()) : whole(lines);
  }

  /** Starts to read a text in which each line is one cell, whatever it holds. */
  public static Sheet ofLines(Reader text) throws IOException {
    return new Sheet(rows(text, false));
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

  private static Optional<Character> separator(String sample) {
    Matcher stated = STATED_SEPARATOR.matcher(sample);
    if (stated.find()) {
      return Optional.of(
          SEPARATORS.charAt(SEPARATOR_NAMES.indexOf(stated.group(1).toLowerCase(Locale.ROOT))));
    }

    if (MARKDOWN_RULE.matcher(sample).find()) {
      return Optional.of('|');
    }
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

  private static Iterator<Row> whole(BufferedReader lines) {
    AtomicInteger number = new AtomicInteger();
    return Iterators.transform(
        lines.lines().iterator(),
        line -> {
          String cell = SPACE.trimFrom(line);
          boolean quoted = cell.startsWith("\"") && cell.replace("\"\"", "").matches("\"[^\"]*\"");
          String bare = quoted ? cell.substring(1, cell.length() - 1).replace("\"\"", "\"") : cell;
          return new Row(number.incrementAndGet(), List.of(SPACE.trimFrom(bare)), isIndented(line));
        });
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
