package arcade.lingo.internal.lists;

import static java.util.stream.Collectors.joining;

import arcade.lingo.internal.clues.Spelling;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.TextFile;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/**
 * What was understood of a word list.
 *
 * @param words the usable words in lower case, sorted
 * @param passedOver how many entries were not used, for each reason that applied
 * @param notes how the file was read, where it could have been read another way
 */
public record WordList(List<String> words, Map<Reason, Long> passedOver, List<String> notes) {
  /** Why an entry is not used. */
  public enum Reason {
    /** It is a word of another length. */
    LENGTH("not five letters long"),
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

  /** Reads the file that a setting names, as the other settings say. */
  public static WordList read(Setting file, Settings settings, Spelling spelling) {
    boolean skipNames = settings.get("skip-names").isOn();
    Supplier<Harvest> harvests = () -> new Harvest(spelling, skipNames);
    boolean json = file.text().toLowerCase(Locale.ROOT).endsWith(".json");
    return TextFile.read(
        file,
        settings.get("encoding"),
        text -> json ? JsonList.read(text, harvests) : TextList.read(text, harvests));
  }

  /** A line that says how many entries were passed over, and why. */
  public String passedOverLine() {
    long total = passedOver.values().stream().mapToLong(Long::longValue).sum();
    String reasons =
        passedOver.entrySet().stream()
            .map(count -> count.getValue() + " " + count.getKey().wording)
            .collect(joining(", "));
    return "Entries passed over: " + total + (total == 0 ? "." : " (" + reasons + ").");
  }
}
