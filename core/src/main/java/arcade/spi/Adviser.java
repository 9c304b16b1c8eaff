package arcade.spi;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** A {@link Game} that helps the user to fill its forms in. */
public interface Adviser {
  /** The advice for a form as it stands. It is asked for anew after every answer. */
  Advice advise(Situation form);

  /**
   * A form as it stands.
   *
   * @param tool the tool that it is for; empty for a game
   * @param way the name of its preset or {@link Dialog.Form}; empty for none
   * @param assuming gives what the settings would be under some suggestions
   * @param place where a user at the menu lives; the root locale for anyone else
   * @param isSpoken whether a screen reader is in use
   */
  record Situation(
      String tool,
      String way,
      List<String> fields,
      Settings settings,
      Function<Map<String, String>, Settings> assuming,
      Locale place,
      boolean isSpoken) {}
}
