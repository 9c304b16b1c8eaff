package arcade.bingo.internal.print;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.CardCsv;
import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.decks.CardSettings;
import arcade.bingo.internal.decks.Printing;
import arcade.bingo.internal.decks.Shelf;
import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.CardSet;
import arcade.spi.Board;
import arcade.spi.Fault;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Text;
import arcade.spi.TextFile;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;

/** {@code arcade bingo cards}: writes the cards that the same settings would play. */
public final class CardsTool implements Tool {
  private enum Format {
    TEXT,
    CSV,
    HTML
  }

  @Override
  public void run(Workbench workbench) {
    Settings settings = workbench.settings();
    CardSettings.Chosen chosen = cards(settings);
    CardSet set = chosen.set();
    Setting title = settings.get("title");
    Optional<String> heading = title.isPresent() ? Optional.of(title.text()) : Optional.empty();
    int perPage = settings.get("per-page").number();

    Setting out = settings.get("out");
    Setting free = settings.get("free");
    Format format = format(settings);
    String text =
        switch (format) {
          case TEXT -> CardsText.write(set, heading);
          // Without a byte order mark, Excel takes a file's accents for other letters.
          case CSV ->
              (out.isPresent() && set.balls() instanceof Balls.Items ? "\uFEFF" : "")
                  + CardCsv.write(set.cards(), set.balls());
          case HTML ->
              new CardsPage(
                      set,
                      heading,
                      perPage,
                      free.isPresent() ? free.text() : set.balls().printed(Board.FREE))
                  .write();
        };
    if (out.isPresent()) {
      write(out, text, settings.get("force").isOn());
    }
    boolean isRemembered = remember(chosen, heading, workbench);
    String command = workbench.command(PlayingFlags.of(set, isRemembered, settings));
    if (out.isPresent()) {
      if (format == Format.HTML) {
        workbench.remark(message("cards.open", out.path().toAbsolutePath()));
      }
      workbench.remark(message("cards.written", out.path(), command));
    } else {
      workbench.print(Text.of(text));
    }
  }

  /** Puts a deck on the shelf, or says that it can't. Returns whether it is there. */
  private static boolean remember(
      CardSettings.Chosen chosen, Optional<String> title, Workbench workbench) {
    if (!(chosen.set().stock() instanceof Deck deck)) {
      return false;
    }
    Settings settings = workbench.settings();
    try {
      LocalDate today =
          workbench.dateToKeep().orElseThrow(() -> new Fault(message("deck.saving-off")));
      new Shelf(settings)
          .keep(new Printing(deck, chosen.set().numbers().highest(), today, title, chosen.list()));
      return true;
    } catch (Fault cause) {
      String command = workbench.command(PlayingFlags.of(chosen.set(), false, settings));
      workbench.remark(message("deck.not-remembered", cause.getMessage(), command));
      return false;
    }
  }

  @Override
  public void check(Settings settings) {
    cards(settings);
    format(settings);
    Setting out = settings.get("out");
    if (out.isPresent() && !Files.isDirectory(out.path().toAbsolutePath().resolveSibling(""))) {
      throw out.fault(message("fault.no-folder", out.path().toAbsolutePath().resolveSibling("")));
    }
  }

  private static CardSettings.Chosen cards(Settings settings) {
    CardSettings.Chosen chosen = CardSettings.toPrint(settings);
    if (chosen.set().cards().isEmpty()) {
      throw settings.get("cards").fault(message("fault.nothing-to-write"));
    }
    return chosen;
  }

  private static Format format(Settings settings) {
    String out =
        settings.get("out").isPresent() ? settings.get("out").text().toLowerCase(Locale.ROOT) : "";
    if (out.endsWith(".pdf")) {
      throw settings.get("out").fault(message("fault.pdf"));
    }
    if (settings.get("format").isPresent()) {
      return settings.get("format").choice(Format.class);
    }
    if (out.endsWith(".html") || out.endsWith(".htm")) {
      return Format.HTML;
    }
    return out.endsWith(".csv") ? Format.CSV : Format.TEXT;
  }

  private static void write(Setting out, String text, boolean force) {
    Path file = out.path();
    if (!force && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw out.fault(message("fault.exists", file));
    }
    try {
      TextFile.write(file, text);
    } catch (IOException e) {
      throw out.fault(new Fault("write", file, e).getMessage());
    }
  }
}
