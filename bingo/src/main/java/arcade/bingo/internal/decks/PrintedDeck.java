package arcade.bingo.internal.decks;

import static arcade.bingo.internal.Catalogue.message;
import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.BingoDeal;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.CardRanges;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Face;
import arcade.bingo.internal.rules.Item;
import arcade.spi.Fault;
import arcade.spi.Messages;
import arcade.spi.Settings;
import arcade.spi.TextFile;
import com.google.gson.Gson;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A deck that was printed, kept whole in the data folder under its fingerprint.
 *
 * @param cards the highest card that was printed
 * @param printed the date of the latest printing
 * @param order its place among the decks, of which the latest has the highest
 */
public record PrintedDeck(
    int version,
    String name,
    int balls,
    @Nullable List<Item> items,
    @Nullable Face face,
    int cards,
    String printed,
    int order) {
  private static final int VERSION = 1;

  /** Checks that it is of this version, and whole. */
  public PrintedDeck {
    checkArgument(version == VERSION && !name.isEmpty() && cards > 0 && cards <= Card.MOST);
    requireNonNull(LocalDate.parse(printed));
    requireNonNull(BingoDeal.cage(balls, items, face));
  }

  /** Every deck, the latest first. A damaged one is remarked on. */
  public static List<PrintedDeck> all(Settings settings) {
    List<PrintedDeck> decks = new ArrayList<>();
    for (File file :
        folder(settings)
            .map(folder -> folder.toFile().listFiles((any, name) -> name.endsWith(".json")))
            .orElse(new File[0])) {
      try {
        decks.add(
            requireNonNull(
                new Gson().fromJson(Files.readString(file.toPath()), PrintedDeck.class)));
      } catch (IOException | RuntimeException e) {
        settings.remark(message("deck.damaged", file));
      }
    }
    decks.sort(Comparator.comparingInt(PrintedDeck::order).reversed());
    return decks;
  }

  /** Remembers a deck, or that more of its cards were printed. A damaged file is left as it is. */
  public static void keep(CardSet set, LocalDate today, Settings settings) {
    List<PrintedDeck> all = all(settings);
    String fingerprint = new Deck(set.name(), set.balls()).fingerprint();
    Optional<PrintedDeck> earlier =
        all.stream().filter(deck -> deck.fingerprint().equals(fingerprint)).findFirst();
    Balls.Items items = set.balls() instanceof Balls.Items those ? those : null;
    PrintedDeck deck =
        new PrintedDeck(
            VERSION,
            set.name(),
            set.balls().count(),
            items == null ? null : items.items(),
            items == null ? null : items.face(),
            Math.max(
                CardRanges.of(set.cards()).highest(), earlier.map(PrintedDeck::cards).orElse(0)),
            today.toString(),
            all.isEmpty() ? 1 : all.get(0).order + 1);
    Path file = folder(settings).orElseThrow().resolve(fingerprint + ".json");
    try {
      if (earlier.isPresent() || !Files.exists(file)) {
        Files.createDirectories(file.resolveSibling(""));
        TextFile.write(file, new Gson().toJson(deck));
      }
    } catch (IOException e) {
      settings.remark(new Fault("save", file, e).getMessage());
    }
  }

  /** Its balls. */
  public Balls cage() {
    return BingoDeal.cage(balls, items, face);
  }

  /** What stands on its cards after its name. */
  public String fingerprint() {
    return new Deck(name, cage()).fingerprint();
  }

  /** What names this deck and no other. */
  public String id() {
    return name + " #" + fingerprint();
  }

  /** As in "Spring fair, 120 cards, printed 3 May". */
  public String label() {
    return message(
        "deck.printed",
        name,
        cards,
        DateTimeFormatter.ofPattern(
                message("deck.date"),
                Messages.language().equals(Locale.ROOT) ? Locale.ENGLISH : Messages.language())
            .format(LocalDate.parse(printed)));
  }

  private static Optional<Path> folder(Settings settings) {
    return settings.dataFolder().map(data -> data.resolve("decks"));
  }
}
