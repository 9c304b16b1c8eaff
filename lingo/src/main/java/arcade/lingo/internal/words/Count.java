package arcade.lingo.internal.words;

import java.util.List;

/** Small numbers in words, and things counted. */
public final class Count {
  private static final List<String> WORDS =
      List.of("no one two three four five six seven eight nine ten eleven twelve".split(" "));

  private Count() {}

  /** A number up to twelve as a word, with "no" for 0. */
  public static String inWords(int number) {
    return WORDS.get(number);
  }

  /** As in "1 word" and "2 words". */
  public static String of(long number, String thing) {
    return number + " " + thing + (number == 1 ? "" : "s");
  }
}
