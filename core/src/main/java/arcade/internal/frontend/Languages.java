package arcade.internal.frontend;

import static arcade.internal.Catalogue.message;

import arcade.spi.Game;
import arcade.spi.Messages;
import arcade.spi.Setting;
import arcade.spi.Settings;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the languages of the messages, and picks one. */
public final class Languages {
  private Languages() {}

  /**
   * Speaks the language of the settings; failing that, on a terminal, the system's if there are
   * messages in it.
   */
  public static void choose(Settings settings, Environment environment) {
    Setting named = settings.get("messages");
    if (named.isPresent() && !speaks(named.text())) {
      throw named.fault(message("fault.messages", named.text()));
    }
    if (!named.isPresent()
        && !(environment.terminal().isPresent()
            && !settings.get("plain").isOn()
            && speaks(ofSystem(environment)))) {
      Messages.speak(Locale.ROOT);
    }
  }

  /** The language of the messages, in the system's country. */
  public static Locale place(Environment environment) {
    Matcher country = Pattern.compile("_([A-Z]{2})").matcher(ofSystem(environment));
    String region =
        country.find()
            ? country.group(1)
            : environment.properties().getProperty("user.country", "");
    return Locale.forLanguageTag(message("language") + "-" + region);
  }

  /** Every language that the host has a catalogue in, under its own name for itself. */
  public static List<Game.Offer> offers() {
    return Stream.of(Locale.getISOLanguages())
        .filter(
            tag ->
                tag.equals("en")
                    || Messages.class.getResource("messages_" + tag + ".properties") != null)
        .map(Locale::forLanguageTag)
        .map(
            locale ->
                new Game.Offer(
                    locale.getLanguage(),
                    StringUtils.capitalize(locale.getDisplayLanguage(locale)),
                    Map.of()))
        .toList();
  }

  /** Turns to a language, and returns whether the host has a catalogue in it. */
  private static boolean speaks(String tag) {
    String language = Locale.forLanguageTag(tag.replaceFirst("[_.].*", "")).getLanguage();
    Messages.speak(language.equals("en") ? Locale.ROOT : Locale.forLanguageTag(language));
    return message("language").equals(language);
  }

  /** The start script may have put C.UTF-8 before the user's own locale, so that counts as none. */
  private static String ofSystem(Environment environment) {
    return Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
        .flatMap(name -> environment.variable(name).stream())
        .filter(locale -> !locale.startsWith("C."))
        .findFirst()
        .orElse(environment.properties().getProperty("user.language", "en"));
  }
}
