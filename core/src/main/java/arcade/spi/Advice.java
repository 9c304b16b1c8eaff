package arcade.spi;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What an {@link Adviser} tells a form. By default, nothing. */
public interface Advice {
  /** No advice. */
  Advice NONE = new Advice() {};

  /**
   * Values for the settings that the user hasn't touched; an empty one is none. An answer that is
   * only remembered gives way once the suggestion for it changes.
   */
  default Map<String, String> suggested() {
    return Map.of();
  }

  /** All the values that Left and Right go through in a field; none for the declared ones. */
  default List<Offer> offers(String field) {
    return List.of();
  }

  /**
   * What a field's value comes to, such as "14 words, 4 to 9 letters".
   *
   * @throws Fault if the value is wrong
   */
  default String note(String field) {
    return "";
  }

  /** A picture of the answers that a field can have, for when it has the focus. */
  default Text picture(String field, Canvas room) {
    return Text.EMPTY;
  }

  /** Rows below the fields, such as the ways out of a refusal. */
  default List<Shortcut> shortcuts() {
    return List.of();
  }

  /**
   * A value that a form offers.
   *
   * @param label empty for the catalogue's words for it
   */
  record Offer(String value, String label) {}

  /** A row that leads somewhere else, and then gives the form some answers, in order. */
  record Shortcut(String label, Map<String, String> answers, Consumer<Dialog> detour) {
    /** One that only answers. */
    public static Shortcut answering(String label, Map<String, String> answers) {
      return new Shortcut(label, answers, dialog -> {});
    }
  }
}
