package arcade.internal.frontend;

import static arcade.internal.Catalogue.message;

import arcade.spi.Messages;
import arcade.spi.Setting;
import arcade.spi.Settings;
import java.util.Locale;
import java.util.stream.Stream;

/** Picks the language of the messages. */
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
