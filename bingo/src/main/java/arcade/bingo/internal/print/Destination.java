package arcade.bingo.internal.print;

import static arcade.bingo.internal.Catalogue.message;
import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.decks.PrintedDeck;
import arcade.bingo.internal.rules.CardSet;
import arcade.spi.Fault;
import arcade.spi.Setting;
import arcade.spi.TextFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * The file that cards are written to.
 *
 * @param isOurs whether it is named after these very cards, so that writing it again loses nothing
 */
record Destination(Setting out, Path file, boolean isOurs) {
  private static final int LONGEST_NAME = 50;

  /** A page has named its deck within so many bytes. */
  private static final int HEAD_BYTES = 1 << 16;

  /** The file that a setting names; or, in a folder that it names, one named after the cards. */
  static Destination of(Setting out, CardSet set, Format format) {
    if (!isFolder(out)) {
      return new Destination(out, out.path(), false);
    }
    List<String> parts =
        new ArrayList<>(List.of("Bingo", StringUtils.left(set.name(), LONGEST_NAME)));
    if (set.stock() instanceof Deck deck) {
      parts.add(deck.fingerprint());
    }
    parts.add(StringUtils.left(set.numbers().inShort(), LONGEST_NAME));
    String name = String.join(" ", parts).replaceAll("[^\\p{L}\\p{N}-]+", " ");
    return new Destination(
        out, out.path().resolve(name + "." + format.ending()), set.stock() instanceof Deck);
  }

  static boolean isFolder(Setting out) {
    return out.text().endsWith("/")
        || out.text().endsWith(File.separator)
        || Files.isDirectory(out.path());
  }

  /** Refuses a file in no folder, and one that holds the cards of any of these other decks. */
  void check(List<PrintedDeck> others) {
    Path folder = file.toAbsolutePath().resolveSibling("");
    if (!isFolder(out) && !Files.isDirectory(folder)) {
      throw out.fault(message("fault.no-folder", folder));
    }
    String head = head();
    for (PrintedDeck other : others) {
      if (head.contains("#" + other.deck().fingerprint())) {
        throw out.fault(message("fault.other-page", other.id()));
      }
    }
  }

  void write(String text, boolean force) {
    if (!force && !isOurs && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw out.fault(message("fault.exists", file));
    }
    try {
      if (isFolder(out)) {
        Files.createDirectories(out.path());
      }
      TextFile.write(file, text);
    } catch (IOException e) {
      throw out.fault(new Fault("write", file, e).getMessage());
    }
  }

  private String head() {
    if (!Files.isRegularFile(file)) {
      return "";
    }
    try (InputStream page = Files.newInputStream(file)) {
      return new String(page.readNBytes(HEAD_BYTES), UTF_8);
    } catch (IOException e) {
      throw out.fault(new Fault("read", file, e).getMessage());
    }
  }
}
