package arcade.internal.play;

import arcade.internal.saves.SaveFormat;
import arcade.internal.saves.Setup;
import arcade.spi.Attachments;
import arcade.spi.Chance;
import arcade.spi.Game;
import arcade.spi.Sequel;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A game's rules with a deal of their own type.
 *
 * @param <D> the deal's record
 */
record Deal<D extends Record>(Game<D> rules, D dealt) {
  /** Deals anew. */
  static <D extends Record> Deal<D> of(
      Game<D> rules, Settings settings, Chance chance, Attachments attachments) {
    return new Deal<>(rules, rules.deal(settings, chance, attachments));
  }

  /** The deal of the saved game in a file. */
  static <D extends Record> Deal<D> saved(Game<D> rules, Setup setup, Path file) {
    return new Deal<>(rules, SaveFormat.deal(setup, rules.dealType(), file));
  }

  State<?> start(Attachments attachments) {
    return rules.start(dealt, attachments);
  }

  /** Deals the sequel that has a name, from the end of this deal's game. */
  Deal<D> then(
      State<?> end, String name, Settings settings, Chance chance, Attachments attachments) {
    Sequel<D> sequel =
        rules.sequels(end).stream()
            .filter(one -> one.name().equals(name))
            .findFirst()
            .orElseThrow();
    return new Deal<>(rules, sequel.deal(settings, chance, attachments));
  }

  /** What a player would remember of it. */
  Optional<String> puzzle() {
    return rules.puzzle(dealt);
  }

  Text help(boolean spoken) {
    return spoken ? rules.spokenHelp(dealt) : rules.help(dealt);
  }
}
