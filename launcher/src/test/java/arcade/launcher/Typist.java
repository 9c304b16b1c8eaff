package arcade.launcher;

import arcade.internal.saves.SavedGame;
import arcade.testing.internal.TestArcade;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Types at any game without looking: commands, junk, numbers, and the words in its deal. */
final class Typist {
  private static final int LINES_IN_A_SITTING = 90;
  private static final List<String> COMMANDS =
      List.of(
          ":undo",
          ":hint",
          ":hint",
          ":help",
          ":next",
          ":calls",
          ":winners",
          ":every 3",
          ":card 2",
          ":cards 1-6",
          ":check 1",
          ":check 2 3",
          ":check Top Table",
          ":name 1 Top Table",
          ":prize Top Table",
          "bingo",
          ":nope");

  /** What it types that is neither a command nor from the deal. */
  static final List<String> JUNK =
      List.of("?!", "qqqqq", "about", "help the beatles", "Top Table", "漢😀");

  private final Random random;
  private final List<String> words = new ArrayList<>(List.of("car park", "eagle"));

  Typist(Random random) {
    this.random = random;
  }

  /** Peeks at a saved deal, so that some guesses and calls are right. */
  void learn(SavedGame saved) {
    words.subList(2, words.size()).clear();
    words.addAll(items(saved));
  }

  /** The secrets and the items of a deal, and none of its other strings. */
  static List<String> items(SavedGame saved) {
    List<String> found = new ArrayList<>();
    collect(saved.setup().deal(), false, found);
    return found;
  }

  /** Gives an arcade the input of one sitting, through a pipe or at a terminal. */
  TestArcade sitAt(TestArcade arcade) {
    List<String> lines =
        Stream.generate(this::line).limit(1 + random.nextInt(2 * LINES_IN_A_SITTING)).toList();
    if (random.nextInt(4) > 0) {
      return arcade.inAPipe().typing(lines.toArray(String[]::new));
    }
    List<Object> steps = new ArrayList<>();
    for (String line : lines.subList(0, (lines.size() + 3) / 4)) {
      steps.add(Duration.ofMillis(random.nextInt(random.nextInt(8) == 0 ? 12_000 : 400)));
      steps.add(line + "\n");
    }
    return arcade.onTerminal().pressing(steps.toArray());
  }

  private static void collect(Object part, boolean isWanted, List<String> found) {
    if (part instanceof Map<?, ?> members) {
      members.forEach(
          (key, member) ->
              collect(member, key.toString().matches("words|playOff|text|clue"), found));
    } else if (part instanceof List<?> items) {
      items.forEach(item -> collect(item, isWanted, found));
    } else if (isWanted && part instanceof String text && !text.equals("again")) {
      // On a result screen, that one word would start a second game.
      found.add(text);
    }
  }

  private String line() {
    return switch (random.nextInt(10)) {
      case 0 -> COMMANDS.get(random.nextInt(COMMANDS.size()));
      case 1 -> random.nextInt(3) == 0 ? JUNK.get(random.nextInt(JUNK.size())) : ":pass";
      case 2, 3 -> "";
      case 4, 5, 6 -> Integer.toString(1 + random.nextInt(91));
      default -> words.get(random.nextInt(words.size()));
    };
  }
}
