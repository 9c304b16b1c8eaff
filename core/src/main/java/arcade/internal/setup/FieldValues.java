package arcade.internal.setup;

import arcade.internal.settings.Declaration;
import arcade.internal.settings.SettingType;
import arcade.kit.lists.KeptLists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;

/** The values that Left and Right go through in a setting's field, where the game offers none. */
record FieldValues(Declaration setting, String current) {
  private static final int MOST_NUMBERS = 60;

  /**
   * The declared ones, and the user's lists if it takes one. Where it can have none, that is first.
   */
  List<String> declared(KeptLists lists, boolean hasRows) {
    List<String> values =
        new ArrayList<>(setting.isSwitch() ? List.of("false", "true") : List.of());
    if (setting.type().kind() == SettingType.Kind.NUMBER) {
      numbers().forEach(number -> values.add(number.toString()));
    }
    values.addAll(setting.type().listed());
    if (setting.form().isList()) {
      values.addAll(lists.names());
    }
    if (setting.standardText().isEmpty() && !hasRows && (!values.isEmpty() || !current.isEmpty())) {
      values.add(0, "");
    }
    return values;
  }

  /**
   * The declared steps with the current value among them; or else its neighbours, or the whole
   * range.
   */
  private Set<Integer> numbers() {
    SettingType type = setting.type();
    Set<Integer> numbers = new TreeSet<>(setting.form().steps());
    Integer number = Ints.tryParse(current);
    if (numbers.isEmpty()) {
      long middle = number == null ? type.min() : number;
      LongStream.rangeClosed(
              Math.max(type.min(), middle - MOST_NUMBERS),
              Math.min(type.max(), middle + MOST_NUMBERS))
          .forEach(near -> numbers.add((int) near));
    }
    Optional.ofNullable(number).ifPresent(numbers::add);
    return numbers;
  }
}
