package arcade.internal.settings;

import arcade.spi.Setting;
import com.google.common.collect.Lists;
import java.util.List;

/**
 * What a declaration tells a form or a command line, beyond its type.
 *
 * @param steps the numbers that Left and Right go through
 * @param replacedBy for a file that is written, the switch that lets it be replaced; else empty
 * @param per for texts, the setting for each of whose entries there is one; else empty
 * @param isList whether the file may be a list that the user keeps by name
 * @param isSecret whether it is hidden as it is typed, and never remembered
 * @param isOperand whether a bare word after its tool's name gives it
 * @param hasFlag false for a field that only a tool's own forms ask for
 */
public record FormHints(
    List<Integer> steps,
    String replacedBy,
    String per,
    boolean isList,
    boolean isSecret,
    boolean isOperand,
    boolean hasFlag) {
  static FormHints of(Node declared) {
    return new FormHints(
        declared
            .setting("steps")
            .map(steps -> Lists.transform(steps.list(), Integer::valueOf))
            .orElse(List.of()),
        declared.setting("replaced-by").map(Setting::text).orElse(""),
        declared.setting("per").map(Setting::text).orElse(""),
        declared.isOn("list"),
        declared.isOn("secret"),
        declared.isOn("operand"),
        declared.setting("flag").map(Setting::isOn).orElse(true));
  }
}
