package arcade.lingo.internal.lists;

import static java.util.stream.Collectors.joining;

import arcade.lingo.internal.words.Spelling;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Sheet;
import arcade.spi.TextFile;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What was understood of a word list.
 *
 * @param words the usable words in lower case, sorted
 * @param passedOver how many entries were not used, for each reason that applied
 * @param notes how the file was read, where it could have been read another way
 */
public record WordList(
    List<String> words, Lengths lengths, Multiset<Reason> passedOver, List<String> notes) {
  /** Why an entry is not used. */
  public enum Reason {
    /** It is a word of another length. */
    LENGTH("not %s letters long"),
    /** It holds something besides letters. */
    CHARACTERS("not only letters"),
    /** It has only a leading capital, and names are skipped. */
    NAME("dropped by --skip-names"),
    /** The word was there before. */
    REPEAT("repeated");

    private final String wording;

    Reason(String wording) {
      this.wording = wording;
    }
  }

  /** Reads the file that a setting names, from a column if one is asked for. */
  public static WordList read(
      Setting file,
      Optional<String> column,
      Settings settings,
      Spelling spelling,
      Lengths lengths) {
    boolean skipNames = settings.get("skip-names").isOn();
    Supplier<WordCollector> collectors = () -> new WordCollector(spelling, lengths, skipNames);
    String name = file.text().toLowerCase(Locale.ROOT);
    boolean markdown = name.endsWith(".md") || name.endsWith(".markdown");
    return TextFile.read(
        file,
        settings.get("encoding"),
        text ->
            name.endsWith(".json")
                ? JsonList.read(text, collectors, column)
                : new TextList(new Sheet(text), markdown, column.orElse(""))
                    .read(collectors.get()));
  }

  /** A line that says how many entries were passed over, and why. */
  public String passedOverLine() {
    int total = passedOver.size();
    String reasons =
        Stream.of(Reason.values())
            .filter(passedOver::contains)
            .map(
                reason ->
                    passedOver.count(reason) + " " + reason.wording.formatted(lengths.inWords()))
            .collect(joining(", "));
    return "Entries passed over: " + total + (total == 0 ? "." : " (" + reasons + ").");
  }
}
