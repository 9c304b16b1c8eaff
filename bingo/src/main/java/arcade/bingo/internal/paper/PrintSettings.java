package arcade.bingo.internal.paper;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.files.CardOptions;
import arcade.spi.Setting;
import arcade.spi.Settings;
import java.util.Optional;

/**
 * What the settings say of one printing, read once.
 *
 * @param out a file or a folder; without one, the cards go to standard output
 * @param force whether a file may be replaced
 */
record PrintSettings(
    CardOptions cards,
    Format format,
    Separator separator,
    Setting out,
    boolean force,
    Setting perPage,
    Optional<String> title) {
  static PrintSettings read(Settings settings) {
    Setting out = settings.get("out");
    Setting stated = settings.get("format");
    Setting perPage = settings.get("per-page");
    Setting title = settings.get("title");
    Format format = Format.of(stated, out);
    if (format != Format.HTML && perPage.isPresent() && perPage.isGiven()) {
      throw perPage.fault(message("fault.no-pages"));
    }
    return new PrintSettings(
        CardOptions.read(settings),
        format,
        Separator.of(settings, format),
        out,
        settings.get("force").isOn(),
        perPage,
        title.isPresent() ? Optional.of(title.text()) : Optional.empty());
  }
}
