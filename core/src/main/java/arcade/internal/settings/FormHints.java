package arcade.internal.settings;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What a declaration tells a form, beyond its type.
 *
 * @param steps the numbers that Left and Right go through
 * @param implies other settings, and the values that they take when this one is given
 * @param per for texts, the setting for each of whose entries there is one; else empty
 * @param isList whether the file may be a list that the user keeps by name
 * @param isSecret whether it is hidden as it is typed, and never remembered
 * @param whenSpoken the value that a form starts with for a screen reader, if that is another
 * @param startsIn the value that a form in the menu starts with, by a language such as nl or en-GB
 * @param replacedBy for a file that is written, the switch that lets it be replaced; else empty
 */
public record FormHints(
    List<Integer> steps,
    Map<String, String> implies,
    String replacedBy,
    String per,
    boolean isList,
    boolean isSecret,
    Optional<String> whenSpoken,
    Map<String, String> startsIn) {
  static final FormHints NONE =
      new FormHints(List.of(), Map.of(), "", "", false, false, Optional.empty(), Map.of());

  static FormHints of(Value declared) {
    return new FormHints(
        declared
            .find("steps")
            .map(steps -> Lists.transform(steps.list(), Integer::valueOf))
            .orElse(List.of()),
        Maps.transformValues(declared.entriesAt("implies"), Value::display),
        declared.find("replaced-by").map(Value::text).orElse(""),
        declared.find("per").map(Value::text).orElse(""),
        declared.find("list").map(Value::isOn).orElse(false),
        declared.find("secret").map(Value::isOn).orElse(false),
        declared.find("when-spoken").map(Value::text),
        Maps.transformValues(declared.entriesAt("starts-in"), Value::display));
  }

  /** The value that a form starts with where a user lives, if that is another than elsewhere. */
  public Optional<String> startIn(Locale place) {
    return Optional.ofNullable(
        startsIn.getOrDefault(place.toLanguageTag(), startsIn.get(place.getLanguage())));
  }
}
