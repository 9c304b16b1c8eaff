package arcade.lingo.internal.solver;

import arcade.lingo.internal.rules.Clue;
import arcade.lingo.internal.words.Word;
import arcade.spi.Setting;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** How well a computer plays. */
public enum Level {
  /** Keeps the letters in the right place, and is careless about the other clues. */
  EASY,
  /** Plays like the easy one, but heeds most clues. */
  CASUAL,
  /** Guesses any word that still fits. */
  MEDIUM,
  /** The solver. */
  EXPERT;

  private static final String PREFIX = "cpu:";

  /** How often the easy player heeds a whole clue; set so that it misses a third of its words. */
  private static final double EASY_ATTENTION = 0.25;

  /** The same for the casual player, which misses a sixth. */
  private static final double CASUAL_ATTENTION = 0.55;

  /**
   * The level that a name such as {@code cpu:easy} asks for; empty for a person.
   *
   * @throws arcade.spi.Fault if it starts like a computer's name but has no level
   */
  public static Optional<Level> named(String name, Setting source) {
    for (Level level : values()) {
      if (level.seatName().equalsIgnoreCase(name)) {
        return Optional.of(level);
      }
    }
    if (name.toLowerCase(Locale.ROOT).startsWith(PREFIX) || name.equalsIgnoreCase("cpu")) {
      throw source.fault(
          name
              + " is no computer player. They are cpu:easy, cpu:casual, cpu:medium and cpu:expert.");
    }
    return Optional.empty();
  }

  /** The level that a name is, with or without its prefix. */
  public static Optional<Level> bare(String name) {
    return Stream.of(values())
        .filter(
            level -> level.name().equalsIgnoreCase(name) || level.seatName().equalsIgnoreCase(name))
        .findFirst();
  }

  /** Its name in a list of players. */
  public String seatName() {
    return PREFIX + name().toLowerCase(Locale.ROOT);
  }

  /** Its next guess. The expert uses no chance. */
  public Word guess(GuesserView view, Random random) {
    return switch (this) {
      case EASY -> anyOf(halfRemembered(view, EASY_ATTENTION, random), random);
      case CASUAL -> anyOf(halfRemembered(view, CASUAL_ATTENTION, random), random);
      case MEDIUM -> anyOf(view.candidates(), random);
      case EXPERT -> Solver.bestGuess(view);
    };
  }

  private static List<Word> halfRemembered(GuesserView view, double attention, Random random) {
    Stream<Word> words = view.unspent().filter(view.known().after(0)::fits);
    for (Clue clue : view.known().clues()) {
      words =
          view.hardMode() || random.nextDouble() < attention
              ? words.filter(clue::allows)
              : words.filter(word -> clue.keepsRightPlaces(word) && !word.equals(clue.guess()));
    }
    return words.toList();
  }

  private static Word anyOf(List<Word> words, Random random) {
    return words.get(random.nextInt(words.size()));
  }
}
