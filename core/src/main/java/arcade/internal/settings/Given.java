package arcade.internal.settings;

import arcade.spi.Messages;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One setting's value in one layer.
 *
 * @param text null for no value; a list has a line for each item
 * @param isList whether it was written in brackets or braces
 */
record Given(@Nullable String text, boolean isList, Origin origin) {
  /** A value that was typed. An empty one is none. */
  static Given typed(String text, Origin origin) {
    return new Given(Strings.emptyToNull(text), false, origin);
  }

  /** It on one line, or on a line for each of its texts; empty for no value. */
  String display() {
    return isList ? Strings.nullToEmpty(text).replace('\n', ',') : Strings.nullToEmpty(text);
  }

  /** The same, with each usual name such as Player1 in the language of the messages. */
  Given translatedFor(Declaration setting) {
    if (text == null
        || isList
        || setting.type().kind() != SettingType.Kind.NAMES
        || Messages.language().equals(Locale.ROOT)) {
      return this;
    }
    List<String> names = UsualNames.translated(Splitter.on(',').trimResults().splitToList(text));
    return new Given(String.join(",", names), false, origin);
  }
}
