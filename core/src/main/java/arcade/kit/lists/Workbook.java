package arcade.kit.lists;

import static arcade.kit.Catalogue.message;

import arcade.kit.Row;
import arcade.kit.Sheet;
import arcade.spi.Fault;
import com.google.common.base.Strings;
import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/**
 * Reads the first visible sheet of an {@code .xlsx} file. Only this class loads the library for
 * that.
 */
final class Workbook {
  private static final int LARGEST_MEGABYTES = 16;
  private static final int MOST_COLUMNS = 100;

  /** The figures that a spreadsheet shows of a number. */
  private static final MathContext SHOWN = new MathContext(15);

  private Workbook() {}

  static ListText read(Path file) throws IOException {
    ReadingOptions options = new ReadingOptions(parts(file).contains("xl/styles.xml"), true);
    try (ReadableWorkbook book = new ReadableWorkbook(file.toFile(), options)) {
      var sheets =
          book.getSheets()
              .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
              .toList();
      List<Row> rows = new ArrayList<>();
      try (var written = sheets.get(0).openStream()) {
        written.forEach(
            row ->
                Songs.addWithinLimit(
                    rows,
                    new Row(
                        row.getRowNum(),
                        row.stream().limit(MOST_COLUMNS).map(Workbook::shown).toList(),
                        false)));
      }
      List<Note> notes =
          sheets.size() == 1
              ? List.of()
              : List.of(Note.of(message("read.first-sheet", sheets.get(0).getName())));
      return ListText.of(Sheet.of(rows.iterator()), FileKind.WORKBOOK, notes);
    } catch (Fault fault) {
      throw fault;
    } catch (IOException | RuntimeException damaged) {
      throw new Fault(message("read.bad-workbook"));
    }
  }

  /**
   * The names of its parts, unless they unpack past the limit. The sizes that it states may be
   * false.
   */
  private static List<String> parts(Path file) throws IOException {
    long left = LARGEST_MEGABYTES << 20;
    try (ZipFile archive = new ZipFile(file.toFile())) {
      for (ZipEntry part : Collections.list(archive.entries())) {
        left -= ByteStreams.exhaust(ByteStreams.limit(archive.getInputStream(part), left + 1));
        if (left < 0) {
          throw new Fault(message("read.large-workbook", LARGEST_MEGABYTES));
        }
      }
      return archive.stream().map(ZipEntry::getName).toList();
    } catch (ZipException damaged) {
      throw new Fault(message("read.bad-workbook"));
    }
  }

  /**
   * A cell much as a spreadsheet shows it. Dates, times and percentages are stored as plain
   * numbers.
   */
  private static String shown(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    if (cell.getType() == CellType.EMPTY || !(cell.getValue() instanceof BigDecimal number)) {
      return cell.getText().strip();
    }
    String format =
        Strings.nullToEmpty(cell.getDataFormatString())
            .replaceAll("\"[^\"]*\"|\\[[^]]*]|\\\\.", "");
    if (cell.getType() == CellType.NUMBER && format.matches("(?i).*[dyh].*")) {
      return format.matches("(?i).*[dy].*")
          ? cell.asDate().toLocalDate().toString()
          : cell.asDate().toLocalTime().toString();
    }
    return format.endsWith("%") ? figures(number.movePointRight(2)) + "%" : figures(number);
  }

  private static String figures(BigDecimal number) {
    return BigDecimal.valueOf(number.doubleValue())
        .round(SHOWN)
        .stripTrailingZeros()
        .toPlainString();
  }
}
