package arcade.spi;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The rules that players' names follow in every game. */
public final class Names {
  private static final int LONGEST = 40;

  private Names() {}

  /**
   * Returns the names, which came from {@code source}.
   *
   * @throws Fault if one is too long, or two differ only in letter case
   */
  public static List<String> checked(List<String> names, Setting source) {
    Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (String name : names) {
      if (name.codePointCount(0, name.length()) > LONGEST) {
        throw source.fault("a name can have at most " + LONGEST + " characters.");
      }
      if (!seen.add(name)) {
        throw source.fault(name + " is there twice; names must differ.");
      }
    }
    return List.copyOf(names);
  }
}
