package arcade.kit.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The kinds of list that both games read alike. */
final class ListReaderTest {
  private static final List<String> ANIMALS = List.of("badger", "kitten", "otter");

  @TempDir Path folder;

  /** All that a reader gave. */
  private static final class Read implements ListSink {
    final List<Entry> entries = new ArrayList<>();
    final List<LeftOut> leftOut = new ArrayList<>();
    final Set<Integer> lines = new TreeSet<>();
    List<Note> notes = List.of();

    @Override
    public void entry(int line, Entry entry) {
      entries.add(entry);
      lines.add(line);
    }

    @Override
    public void leftOut(LeftOut line) {
      leftOut.add(line);
      lines.add(line.line());
    }

    List<String> texts() {
      return Lists.transform(entries, Entry::text);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1.\tbadger\n2.\tkitten\n3.\totter",
        "•\tbadger\n•\tkitten\n•\totter",
        "a)\tbadger\nb)\tkitten\nc)\totter",
        "\uF0B7\tbadger\n\uF0B7\tkitten\n\uF0B7\totter",
        "Week 3\n1. badger\nkitten\n2. otter"
      })
  void aWordProcessorsNumbersAndBulletsGo(String text) throws IOException {
    for (Wanted wanted : Wanted.values()) {
      assertThat(read(wanted, "a.txt", text).entries)
          .isEqualTo(Lists.transform(ANIMALS, name -> new Entry(name, "")));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "- 1\n- 2\n- 10",
        "1,000\n2,000\n30,000",
        "Paris, France\nRome, Italy\nOslo, Norway",
        "answer\nword\nsong",
        "word\nsong\n:) smile\n#1 fan"
      })
  void whatOnlyLooksLikeLayoutStays(String text) throws IOException {
    assertThat(read(Wanted.PHRASES, "a.txt", text).texts()).isEqualTo(text.lines().toList());
  }

  @Test
  void commasCanBeReadTheOtherWay() throws IOException {
    String text = "Paris, France\nRome, Italy\n";
    assertThat(read(Wanted.PHRASES, "a.txt", text).notes)
        .map(Note::other)
        .containsExactly(Optional.of("1"));
    Read parted = new Read();
    new ListReader(Wanted.PHRASES, "1").read(text, parted);
    assertThat(parted.entries)
        .containsExactly(new Entry("Paris", "France"), new Entry("Rome", "Italy"));
  }

  @ParameterizedTest
  @CsvSource({"a.txt,'\t'", "a.csv,','", "a.csv,;"})
  void aFewCluesAreStillClues(String name, String separator) throws IOException {
    Read read =
        read(Wanted.PHRASES, name, "ant\nbee\ncat" + separator + "miaow\ndog\nelk\nfox\ngnu\n");
    assertThat(read.entries).hasSize(7).contains(new Entry("cat", "miaow"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Deutsch;Englisch",
        "French;English",
        "French;English;Remarks",
        "Duits;Nederlands",
        "alemán;inglés",
        "Allemand;Anglais"
      })
  void languagesAreAHeaderAndArticlesAreForCardsAlone(String header) throws IOException {
    String text = header + "\nder Garten;garden\ndie Lampe;lamp\nlaufen;run\n";
    assertThat(read(Wanted.PHRASES, "a.csv", text).texts())
        .containsExactly("der Garten", "die Lampe", "laufen");
    assertThat(read(Wanted.WORDS, "a.csv", text).texts())
        .containsExactly("Garten", "Lampe", "laufen");
  }

  @Test
  void songsOfOneTitleAreToldApart() throws IOException {
    String text =
        "Track URI,Track Name,Artist Name(s)\nspotify:track:1,Dawn,Owls\nspotify:track:2,Dusk,Owls\nspotify:track:3,Dawn,Bees\n";
    assertThat(read(Wanted.PHRASES, "a.csv", text).texts())
        .containsExactly("Dawn (Owls)", "Dusk", "Dawn (Bees)");
  }

  @Test
  void aPlaylistOfPathsGivesItsFilesNames() throws IOException {
    for (Wanted wanted : Wanted.values()) {
      assertThat(
              read(wanted, "a.m3u", "Music/badger.mp3\nC:\\Music\\kitten.flac\notter.ogg\n")
                  .texts())
          .isEqualTo(ANIMALS);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.rtf", "a.docx", "a.odt", "a.PDF", "a.numbers"})
  void aDocumentIsRefusedAsOne(String name) {
    assertThatThrownBy(() -> read(Wanted.PHRASES, name, "badger"))
        .hasMessageContainingAll("is a document", "paste");
  }

  @Test
  void aBadByteIsRefusedWithItsLine() throws IOException {
    Path file =
        Files.write(
            folder.resolve("a.csv"),
            "one\r\ntwo\r\nTür\r\n".getBytes(Charset.forName("windows-1252")));
    assertThatThrownBy(() -> read(Wanted.WORDS, file)).hasMessageContaining("at line 3");
  }

  @Test
  void aWorkbookIsReadBelowItsTitleAndHeader() throws IOException {
    Path file =
        workbook(
            row(1, "Week 3")
                + row(3, "Word", "Clue")
                + row(4, "badger", "digs")
                + row(5, "56", "7 x 8")
                + row(6, "0.30000000000000004", "a sum"));
    assertThat(read(Wanted.PHRASES, file).entries)
        .containsExactly(
            new Entry("badger", "digs"), new Entry("56", "7 x 8"), new Entry("0.3", "a sum"));
  }

  @Test
  void aWorkbookThatIsHugeOrDamagedIsRefused() throws IOException {
    Path huge = workbook(" ".repeat(17 << 20));
    assertThatThrownBy(() -> read(Wanted.WORDS, huge)).hasMessageContaining("limit of 16 MB");
    Path broken = workbook("<row><c>");
    assertThatThrownBy(() -> read(Wanted.WORDS, broken)).hasMessageContaining("is damaged");
    assertThatThrownBy(() -> read(Wanted.WORDS, "b.xlsx", "badger"))
        .hasMessageContaining("no workbook");
  }

  @Test
  void everyLineEndsAsAnEntryOrAmongThoseLeftOut() throws IOException {
    List<String> pieces =
        List.of(
            "cat", "Word", "answer", "clue", "# ", "---", "1. ", "- ", "•\t", "\t", ",", ", ", ";",
            "|", ":", " ", "7", "der ", "Deutsch", "<b>", "?");
    Random random = new Random(27);
    for (int round = 0; round < 600; round++) {
      List<String> lines =
          Stream.generate(
                  () ->
                      random
                          .ints(random.nextInt(4), 0, pieces.size())
                          .mapToObj(pieces::get)
                          .collect(joining()))
              .limit(1 + random.nextInt(14))
              .toList();
      String text = String.join("\n", lines);
      Read read =
          read(
              List.of(Wanted.values()).get(round % 2),
              List.of("a.txt", "a.csv", "a.md").get(round % 3),
              text);
      assertThat(read.lines)
          .as(text)
          .containsAll(
              IntStream.rangeClosed(1, lines.size())
                  .filter(line -> !lines.get(line - 1).matches("[\\s,;|]*"))
                  .boxed()
                  .toList());
    }
  }

  private Read read(Wanted wanted, String name, String text) throws IOException {
    return read(wanted, Files.writeString(folder.resolve(name), text));
  }

  private static Read read(Wanted wanted, Path file) {
    Read read = new Read();
    read.notes = new ListReader(wanted, "").read(file, UTF_8, read);
    return read;
  }

  private static String row(int number, String... cells) {
    StringBuilder row = new StringBuilder("<row r='" + number + "'>");
    for (int column = 0; column < cells.length; column++) {
      String cell =
          cells[column].matches("[\\d.]+")
              ? "<c r='%c%d'><v>%s</v></c>"
              : "<c r='%c%d' t='inlineStr'><is><t>%s</t></is></c>";
      row.append(cell.formatted('A' + column, number, cells[column]));
    }
    return row + "</row>";
  }

  private Path workbook(String rows) throws IOException {
    String office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    Map<String, String> parts =
        Map.of(
            "[Content_Types].xml",
            "<Types><Override PartName='/xl/workbook.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/><Override PartName='/xl/styles.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml'/></Types>",
            "xl/styles.xml",
            "<styleSheet><cellXfs><xf numFmtId='0'/></cellXfs></styleSheet>",
            "xl/workbook.xml",
            "<workbook xmlns:r='"
                + office
                + "'><sheets><sheet name='One' sheetId='1' r:id='a'/></sheets></workbook>",
            "xl/_rels/workbook.xml.rels",
            "<Relationships><Relationship Id='a' Target='worksheets/sheet1.xml'/></Relationships>",
            "xl/worksheets/sheet1.xml",
            "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
    Path file = folder.resolve("a.xlsx");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return file;
  }
}
