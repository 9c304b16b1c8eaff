package arcade.kit.lists;

import static arcade.kit.Catalogue.message;

import arcade.spi.FollowUp;
import arcade.spi.Settings;
import java.util.Map;
import java.util.Optional;

/**
 * How a list was read, where it could have been read another way.
 *
 * @param other the value of {@code --column} for that way, if there is just one
 */
public record Note(String text, Optional<String> other) {
  /** A note that offers no one other way. */
  static Note of(String text) {
    return new Note(text, Optional.empty());
  }

  /** Says it and, in a form, offers the other way as a row. */
  public void tell(Settings settings) {
    settings.remark(text);
    other.ifPresent(
        column ->
            settings.offer(
                new FollowUp.Answers(
                    message("read.take-column", column), Map.of("column", column))));
  }
}
