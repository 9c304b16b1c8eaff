package arcade.internal.settings;

import static arcade.internal.Catalogue.message;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names that a default or a preset gives to seats which the user hasn't named. */
final class UsualNames {
  private static final Pattern USUAL = Pattern.compile("\\b(?:(Player|Team) ?(\\d)|Computer)\\b");

  private UsualNames() {}

  /** A list of names, with each usual one in the language of the messages. */
  static String translated(String names) {
    return USUAL
        .matcher(names)
        .replaceAll(
            name ->
                Matcher.quoteReplacement(
                    name.group(1) == null
                        ? message("name.computer")
                        : message(
                            "name." + name.group(1).toLowerCase(Locale.ROOT), name.group(2))));
  }
}
