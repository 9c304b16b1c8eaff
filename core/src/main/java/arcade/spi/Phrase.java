package arcade.spi;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * A message that is not yet in any language, and so can be saved.
 *
 * @param key its key in the game's {@link Messages}; one that is not there is shown as it is
 * @param values strings and whole numbers
 * @param list phrases that are joined by commas into one last value
 */
public record Phrase(String key, List<Object> values, List<Phrase> list) {
  /** Copies the lists. */
  public Phrase {
    requireNonNull(key);
    values = List.copyOf(values);
    list = List.copyOf(list);
  }

  /** A phrase with no list. */
  public static Phrase of(String key, Object... values) {
    return new Phrase(key, List.of(values), List.of());
  }
}
