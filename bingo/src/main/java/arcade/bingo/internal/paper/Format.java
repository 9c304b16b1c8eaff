package arcade.bingo.internal.paper;

import static arcade.bingo.internal.Catalogue.message;

import arcade.spi.Setting;
import java.util.Locale;

/** What printed cards and results are written as. */
enum Format {
  TEXT("txt"),
  CSV("csv"),
  HTML("html");

  private final String ending;

  Format(String ending) {
    this.ending = ending;
  }

  /** The format that is stated, or else the one that the output's name suggests. */
  static Format of(Setting stated, Setting out) {
    String name = out.isPresent() ? out.text().toLowerCase(Locale.ROOT) : "";
    if (name.endsWith(".pdf")) {
      throw out.fault(message("fault.pdf"));
    }
    if (stated.isPresent()) {
      return stated.choice(Format.class);
    }
    if (name.endsWith(".html")
        || name.endsWith(".htm")
        || (out.isPresent() && Destination.isFolder(out))) {
      return HTML;
    }
    return name.endsWith(".csv") ? CSV : TEXT;
  }

  String ending() {
    return ending;
  }
}
