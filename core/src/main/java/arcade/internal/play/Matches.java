package arcade.internal.play;

import arcade.internal.plugins.GameFailure;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.AttachmentStore;
import arcade.internal.saves.SaveFormat;
import arcade.internal.saves.SavedGame;
import arcade.internal.saves.Setup;
import arcade.internal.settings.Reading;
import arcade.spi.Chance;
import arcade.spi.Fault;
import arcade.spi.Sequel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Where a match comes from: a new deal, the game before it, or a saved game. */
public final class Matches {
  private Matches() {}

  /** Deals a new game. */
  public static Match deal(
      InstalledGame game, Reading settings, String seed, AttachmentStore attachments) {
    return dealt(
        game,
        settings,
        seed,
        attachments,
        Optional.empty(),
        chance -> game.rules().deal(settings.checked(), chance, attachments));
  }

  /** Deals a game that carries on from the one with an id, and plays its opening. */
  static Match next(
      InstalledGame game,
      Sequel sequel,
      String lastId,
      Reading settings,
      String seed,
      AttachmentStore attachments) {
    Optional<String> follows = Optional.of(sequel.isSideline() ? "" : lastId);
    Match next =
        dealt(
            game,
            settings,
            seed,
            attachments,
            follows,
            chance -> sequel.deal(settings.checked(), chance, attachments));
    sequel.opening().forEach(next::apply);
    return next;
  }

  /**
   * Plays a saved game's moves again, from its deal.
   *
   * @throws Fault if the file holds a deal or a move that the game does not accept
   */
  public static Match restore(
      InstalledGame game, SavedGame saved, Path file, AttachmentStore attachments) {
    if (saved.setup().dealVersion() > game.rules().dealVersion()) {
      throw SaveFormat.tooNew(file);
    }
    Record deal = SaveFormat.deal(saved.setup(), game.dealType(), file);
    try {
      Match match = new Match(game, deal, saved.setup(), attachments);
      saved.moves().forEach(match::apply);
      return match;
    } catch (IllegalArgumentException notAccepted) {
      throw SaveFormat.damaged(file);
    } catch (Fault e) {
      throw e;
    } catch (RuntimeException bug) {
      throw new GameFailure(game, bug);
    }
  }

  private static Match dealt(
      InstalledGame game,
      Reading settings,
      String seed,
      AttachmentStore attachments,
      Optional<String> follows,
      Function<Chance, Record> dealer) {
    List<String> purposes = new ArrayList<>();
    Record deal =
        dealer.apply(
            purpose -> {
              purposes.add(purpose);
              return Chance.of(seed).stream(purpose);
            });
    Setup setup =
        new Setup(
            seed,
            settings.flagsToSave().arguments(),
            purposes.isEmpty(),
            attachments.addedKeys(),
            game.rules().dealVersion(),
            deal,
            follows.isPresent(),
            follows.orElse(""));
    return new Match(game, deal, setup, attachments);
  }
}
