package arcade.internal.setup;

import arcade.internal.frontend.Field;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.Layers;
import arcade.internal.settings.Texts;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** The fields of a setting that has one text for each entry of another, such as a stage's prize. */
record TextFields(Declaration setting, Layers settings) {
  /** What parts the setting's name from the text's index, in the name of a field. */
  private static final String AT = "#";

  /** The name of the setting that any field belongs to. */
  static String settingOf(String field) {
    return StringUtils.substringBefore(field, AT);
  }

  /** A field for each text, like that of the whole setting. The last has its note. */
  List<Field> of(Field whole) {
    List<String> texts = texts();
    List<Field> fields = new ArrayList<>();
    for (int index = 0; index < texts.size(); index++) {
      boolean isLast = index == texts.size() - 1;
      FieldWords words = (FieldWords) whole.words();
      fields.add(
          new Field(
              whole.name() + AT + index,
              texts.size() == 1 ? words : words.ofEntry(index + 1),
              whole.typing(),
              0,
              texts.get(index),
              List.of(),
              isLast ? whole.note() : "",
              isLast && whole.isWrong(),
              whole.isRare()));
    }
    return fields;
  }

  /** The setting's value once one of its fields has a text, or the whole setting has. */
  String with(String field, String text) {
    if (!field.contains(AT)) {
      return text;
    }
    List<String> texts = new ArrayList<>(texts());
    texts.set(Integer.parseInt(StringUtils.substringAfter(field, AT)), text);
    return Texts.joined(texts);
  }

  /** The setting's value once the other has changed. An entry that goes takes its text with it. */
  String following(String other) {
    List<String> before = entries(settings.display(setting.form().per()));
    List<String> after = entries(other);
    List<String> texts = new ArrayList<>(texts());
    if (after.size() == before.size() - 1) {
      int gone = 0;
      while (gone < after.size() && after.get(gone).equals(before.get(gone))) {
        gone++;
      }
      texts.remove(gone);
    }
    while (texts.size() < after.size()) {
      texts.add("");
    }
    return Texts.joined(texts);
  }

  private List<String> texts() {
    return Texts.each(
        settings.display(setting.name()), entries(settings.display(setting.form().per())).size());
  }

  private static List<String> entries(String value) {
    return Splitter.on(',').trimResults().splitToList(value);
  }
}
