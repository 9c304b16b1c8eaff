package arcade.internal.lists;

import static arcade.internal.Catalogue.message;
import static java.util.function.Predicate.not;

import arcade.internal.frontend.ListPage;
import arcade.kit.lists.Entry;
import arcade.kit.lists.KeptLists;
import arcade.kit.lists.LeftOut;
import arcade.kit.lists.ListReader;
import arcade.kit.lists.ListSink;
import arcade.kit.lists.Note;
import arcade.kit.lists.Wanted;
import arcade.spi.Fault;
import com.google.common.base.Splitter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One way to read a text or a file: all its lines, each as an entry or as left out. */
final class Version implements ListSink {
  private static final Splitter DASH = Splitter.onPattern(" +[-–—=] +|: +").trimResults().limit(2);

  private final List<ListPage.Line> lines = new ArrayList<>();
  private final List<Note> notes = new ArrayList<>();

  private Version() {}

  /** The ways to read a file that give different entries, the likeliest first. */
  static List<Version> ofFile(Path file, Charset charset) {
    return all((reader, sink) -> reader.read(file, charset, sink));
  }

  /**
   * The same for a paste. The first loses no line, and is the only one if the text is a plain list.
   */
  static List<Version> ofPaste(String text) {
    Source source = (reader, sink) -> reader.read(text, sink);
    Version exact = of(source, ListReader.EXACT);
    List<Version> versions;
    try {
      versions = all(source);
    } catch (Fault unreadable) {
      return List.of(exact);
    }
    Version likeliest = versions.get(0);
    if (likeliest.entries().equals(exact.entries()) && text.contains("\t")) {
      return List.of(exact);
    }
    if (likeliest.leavesOut()) {
      Version whole =
          exact.entries().containsAll(likeliest.entries()) ? exact : likeliest.withAllAsEntries();
      versions.removeIf(version -> version.entries().equals(whole.entries()));
      versions.add(0, whole);
    }
    Optional<Version> parted = likeliest.partedAtADash();
    if (parted.isPresent()) {
      boolean isFirst = parted.get().explainsWords() && !parted.get().leavesOut();
      versions.add(isFirst ? 0 : 1, parted.get());
    }
    return versions;
  }

  /** Something that a reader can read. */
  private interface Source {
    List<Note> read(ListReader reader, ListSink sink);
  }

  List<ListPage.Line> lines() {
    return lines;
  }

  List<Entry> entries() {
    return lines.stream().filter(not(ListPage.Line::isLeftOut)).map(ListPage.Line::entry).toList();
  }

  @Override
  public void entry(int line, Entry entry) {
    add(new ListPage.Line(entry, "", false));
  }

  @Override
  public void leftOut(LeftOut leftOut) {
    add(
        new ListPage.Line(
            Entry.of(leftOut.text(), ""), message("list.left-out", leftOut.reason()), true));
  }

  private Version withAllAsEntries() {
    Version whole = new Version();
    lines.forEach(line -> whole.add(new ListPage.Line(line.entry(), "", false)));
    return whole;
  }

  private boolean leavesOut() {
    return lines.stream().anyMatch(ListPage.Line::isLeftOut);
  }

  /** The way to read "chat - cat" as an entry and its clue, if most lines are like that. */
  private Optional<Version> partedAtADash() {
    Version parted = new Version();
    int changed = 0;
    for (ListPage.Line line : lines) {
      List<String> parts = DASH.splitToList(line.entry().text());
      boolean isPair =
          !line.isLeftOut()
              && line.entry().clue().isEmpty()
              && parts.size() == 2
              && !parts.contains("");
      parted.add(
          isPair ? new ListPage.Line(new Entry(parts.get(0), parts.get(1)), "", false) : line);
      changed += isPair ? 1 : 0;
    }
    return 2 * changed > lines.size() ? Optional.of(parted) : Optional.empty();
  }

  /** Whether most entries are one word with a clue of several, as no title with its artist is. */
  private boolean explainsWords() {
    long explained =
        entries().stream()
            .filter(entry -> !entry.text().contains(" ") && entry.clue().split(" ", -1).length > 3)
            .count();
    return 2 * explained > lines.size();
  }

  private void add(ListPage.Line line) {
    if (lines.size() == KeptLists.MOST_ENTRIES) {
      throw new Fault(message("list.too-many", KeptLists.MOST_ENTRIES));
    }
    lines.add(line);
  }

  private static List<Version> all(Source source) {
    Version likeliest = of(source, "");
    List<Version> versions = new ArrayList<>(List.of(likeliest));
    List<String> others = new ArrayList<>();
    likeliest.notes.forEach(note -> note.other().ifPresent(others::add));
    others.add(ListReader.EXACT);
    for (String column : others) {
      attempt(source, column)
          .filter(
              other ->
                  versions.stream().noneMatch(known -> known.entries().equals(other.entries())))
          .ifPresent(versions::add);
    }
    return versions;
  }

  private static Optional<Version> attempt(Source source, String column) {
    try {
      return Optional.of(of(source, column));
    } catch (Fault notThisWay) {
      return Optional.empty();
    }
  }

  private static Version of(Source source, String column) {
    Version version = new Version();
    version.notes.addAll(source.read(new ListReader(Wanted.PHRASES, column), version));
    return version;
  }
}
