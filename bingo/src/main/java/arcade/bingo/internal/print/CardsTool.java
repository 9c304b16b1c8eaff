package arcade.bingo.internal.print;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.CardCsv;
import arcade.bingo.internal.decks.CardSettings;
import arcade.bingo.internal.decks.PrintedDeck;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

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
    CardSet set = cards(settings);
    Setting title = settings.get("title");
    Optional<String> heading = title.isPresent() ? Optional.of(title.text()) : Optional.empty();
    int perPage = settings.get("per-page").number();
    String command = workbench.command(playingFlags(set, settings));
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
      if (format == Format.HTML) {
        workbench.remark(message("cards.open", out.path().toAbsolutePath()));
      }
      workbench.remark(message("cards.written", out.path(), command));
    } else {
      workbench.print(Text.of(text));
    }
    if (set.kind() == CardSet.Kind.DECK && (out.isPresent() || format == Format.HTML)) {
      workbench.dateToKeep().ifPresent(today -> PrintedDeck.keep(set, today, settings));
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

  private static CardSet cards(Settings settings) {
    CardSet set = CardSettings.read(settings);
    if (set.cards().isEmpty()) {
      throw settings.get("cards").fault(message("fault.nothing-to-write"));
    }
    return set;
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

  private static List<String> playingFlags(CardSet set, Settings settings) {
    String balls = Integer.toString(set.balls().count());
    String count = set.picked();
    return switch (set.kind()) {
      case CLASSIC -> List.of();
      case DECK -> {
        List<String> cage =
            !(set.balls() instanceof Balls.Items)
                ? List.of("--balls", balls)
                : settings.get("items").isPresent() ? fileFlags("items", settings) : List.of();
        yield Stream.concat(cage.stream(), Stream.of("--cards", count, "--deck", set.name()))
            .toList();
      }
      case FILE ->
          Stream.concat(
                  set.balls() instanceof Balls.Items
                      ? Stream.of("--cards", count)
                      : Stream.of("--balls", balls, "--cards", count),
                  fileFlags("card-file", settings).stream())
              .toList();
    };
  }

  private static List<String> fileFlags(String name, Settings settings) {
    Setting file = settings.get(name);

    List<String> flags = new ArrayList<>(List.of("--" + name));
    flags.add(Files.exists(file.path()) ? file.path().toString() : file.text());
    for (String other : List.of("encoding", "column", "size", "free")) {
      Setting setting = settings.get(other);
      flags.addAll(
          setting.isDefault() || !setting.isPresent()
              ? List.of()
              : List.of("--" + other, setting.text()));
    }
    flags.addAll(settings.get("swap").isOn() ? List.of("--swap") : List.of());
    return flags;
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
