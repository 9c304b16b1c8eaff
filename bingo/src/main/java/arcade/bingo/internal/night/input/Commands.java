package arcade.bingo.internal.night.input;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The commands at a Bingo prompt, and what a mistyped one was meant to be. */
final class Commands {
  static final String CHECK = ":check";

  static final String CARD = ":card";
  static final String CARDS = ":cards";
  static final String CALLS = ":calls";
  static final String NEXT = ":next";
  static final String EVERY = ":every";
  static final String REVEAL = ":reveal";
  static final String BOARD = ":board";
  static final String WINNERS = ":winners";
  static final String NAME = ":name";
  static final String PRIZE = ":prize";
  static final String SKIP = ":skip";

  static final String UNDO = ":undo";

  private static final List<String> WITH_ARGUMENTS = List.of(CHECK, CARD, CARDS, EVERY, UNDO);
  private static final List<String> BARE = List.of(CALLS, NEXT, WINNERS, ":help", ":quit");
  private static final int LONGEST_ECHO = 30;
  static final Splitter WORDS = Splitter.on(CharMatcher.anyOf(" ,")).omitEmptyStrings();

  private Commands() {}

  /** The command that a line misspells, or lacks the colon or the space of. */
  static Optional<String> meant(String line) {
    String name = StringUtils.substringBefore(line, " ").replaceFirst("\\d+$", "");
    String letters = name.toLowerCase(Locale.ROOT).replaceFirst("^\\W", "");
    String rest = StringUtils.abbreviate(line.substring(name.length()).strip(), LONGEST_ECHO);
    int mostSlips = name.startsWith(":") ? 2 : 1;
    ToIntFunction<String> slips =
        command -> LevenshteinDistance.getDefaultInstance().apply(letters, command.substring(1));
    return Stream.concat(WITH_ARGUMENTS.stream(), BARE.stream())
        .filter(command -> letters.length() > 2 && slips.applyAsInt(command) <= mostSlips)
        .min(Comparator.comparingInt(slips))
        .map(command -> BARE.contains(command) ? command : (command + " " + rest).strip());
  }

  static boolean isLoneWord(String line) {
    return !line.startsWith(":") && WORDS.splitToList(line).size() == 1;
  }
}
