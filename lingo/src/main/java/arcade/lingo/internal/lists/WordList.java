package arcade.lingo.internal.lists;

import static arcade.lingo.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.kit.Sheet;
import arcade.lingo.internal.words.Spelling;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.TextFile;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What was understood of a word list.
 *
 * @param words the usable words in lower case, sorted
 * @param passedOver how many entries were not used, for each reason that applied
 * @param notes how the file was read, where it could have been read another way
 */
public record WordList(
    List<String> words,
    Lengths lengths,
    Multiset<Reason> passedOver,
    List<String> notes,
    boolean isBuiltIn) {
  /** A list that no file of the user's gave. */
  public static WordList of(List<String> words, Lengths lengths) {
    return new WordList(words, lengths, ImmutableMultiset.of(), List.of(), true);
  }

  /** Why an entry is not used. */
  public enum Reason {
    /** It is a word of another length. */
    LENGTH,
    /** It holds something besides letters. */
    CHARACTERS,
    /** It has only a leading capital, and names are skipped. */
    NAME,
    /** The word was there before. */
    REPEAT
  }

  /** Reads the file that a setting names, from a column if one is asked for. */
  public static WordList read(
      Setting file,
      Optional<String> column,
      Settings settings,
      Spelling spelling,
      Lengths lengths) {
    boolean skipNames = settings.get("skip-names").isOn();

    String name = file.text().toLowerCase(Locale.ROOT);
    boolean markdown = name.endsWith(".md") || name.endsWith(".markdown");
    return TextFile.read(
        file,
        settings.get("encoding"),
        text ->
            new TextList(Sheet.ofList(name, text), markdown, column.orElse(""))
                .read(new WordCollector(spelling, lengths, skipNames)));
  }

  /** A line that says how many entries were passed over, and why. */
  public String passedOverLine() {
    int total = passedOver.size();
    String reasons =
        Stream.of(Reason.values())
            .filter(passedOver::contains)
            .map(
                reason ->
                    message(
                        "passed." + reason.name().toLowerCase(Locale.ROOT),
                        passedOver.count(reason),
                        lengths.inWords()))
            .collect(joining(", "));
    return message(total == 0 ? "passed.none" : "passed", total, reasons);
  }
}
