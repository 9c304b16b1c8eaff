package arcade.internal.frontend;

import com.google.common.collect.Lists;
import java.util.List;

/**
 * Something to choose.
 *
 * @param key what stands before it: a number or a letter
 * @param label how it is shown
 * @param names what picks it besides, in any letter case
 * @param about what a live screen says of it once it is reached
 * @param <T> what choosing gives
 */
public record Choice<T>(String key, String label, List<String> names, String about, T value) {

  /** A choice that its title and any other names pick. */
  public Choice(String key, String title, T value, String... otherNames) {
    this(key, title, Lists.asList(title, otherNames), "", value);
  }

  boolean isNamed(String typed) {
    return names.stream().anyMatch(typed::equalsIgnoreCase);
  }
}
