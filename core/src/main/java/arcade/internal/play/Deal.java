package arcade.internal.play;

import arcade.internal.saves.SaveFormat;
import arcade.internal.saves.Setup;
import arcade.spi.Attachments;
import arcade.spi.Chance;
import arcade.spi.Game;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;
import java.util.List;
import java.util.Optional;

/**
 * A game's rules with a deal of their own type.
 *
 * @param <D> the deal's record
 */
record Deal<D extends Record>(Game<D> rules, D dealt) {
  /** Deals anew, or else the game that follows the last of a series. */
  static <D extends Record> Deal<D> of(
      Game<D> rules,
      Optional<State<?>> last,
      Settings settings,
      Chance chance,
      Attachments attachments) {
    return new Deal<>(
        rules,
        last.isPresent()
            ? rules.dealNext(last.get(), settings, chance, attachments)
            : rules.deal(settings, chance, attachments));
  }

  /** The deal of a saved game. */
  static <D extends Record> Deal<D> saved(Game<D> rules, Setup setup) {
    return new Deal<>(rules, SaveFormat.deal(setup, rules.dealType()));
  }

  State<?> start(Attachments attachments) {
    return rules.start(dealt, attachments);
  }

  /** The settings to ask for before the next game; none unless this is one of a series. */
  List<String> askedBeforeNext() {
    return rules.askedBeforeNext(dealt);
  }

  boolean isOfASeries() {
    return !askedBeforeNext().isEmpty();
  }

  /** What a player would remember of it. */
  Optional<String> puzzle() {
    return rules.puzzle(dealt);
  }

  Text help(boolean spoken) {
    return spoken ? rules.spokenHelp(dealt) : rules.help(dealt);
  }
}
