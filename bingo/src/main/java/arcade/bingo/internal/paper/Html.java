package arcade.bingo.internal.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.spi.Messages;
import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;

/** Self-contained pages to print. */
final class Html {
  private Html() {}

  /** A whole page, with the attributes and the markup of its body. */
  static String document(String title, String attributes, String body) {
    String language =
        Messages.language().equals(Locale.ROOT) ? "en" : Messages.language().toLanguageTag();
    return """
        <!DOCTYPE html>
        <html lang="%s">
        <head>
        <meta charset="utf-8">
        <title>%s</title>
        <style>
        %s</style>
        </head>
        <body%s>
        %s</body>
        </html>
        """
        .formatted(language, escaped(title), styles(), attributes, body);
  }

  /** An element that holds a user's text. */
  static String element(String tag, String text) {
    return "<" + tag + ">" + escaped(text) + "</" + tag + ">";
  }

  static String escaped(String text) {
    return HtmlEscapers.htmlEscaper().escape(text);
  }

  private static String styles() {
    try {
      return Resources.toString(Resources.getResource(Html.class, "cards.css"), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
