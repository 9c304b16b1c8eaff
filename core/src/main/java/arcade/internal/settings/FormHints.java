package arcade.internal.settings;

import arcade.spi.Setting;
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

  static FormHints of(Node declared) {
    return new FormHints(
        declared
            .setting("steps")
            .map(steps -> Lists.transform(steps.list(), Integer::valueOf))
            .orElse(List.of()),
        Maps.transformValues(declared.membersAt("implies"), node -> node.given().display()),
        declared.setting("replaced-by").map(Setting::text).orElse(""),
        declared.setting("per").map(Setting::text).orElse(""),
        declared.setting("list").map(Setting::isOn).orElse(false),
        declared.setting("secret").map(Setting::isOn).orElse(false),
        declared.setting("when-spoken").map(Setting::text),
        Maps.transformValues(declared.membersAt("starts-in"), node -> node.given().display()));
  }

  /** The value that a form starts with where a user lives, if that is another than elsewhere. */
  public Optional<String> startIn(Locale place) {
    return Optional.ofNullable(
        startsIn.getOrDefault(place.toLanguageTag(), startsIn.get(place.getLanguage())));
  }
}
