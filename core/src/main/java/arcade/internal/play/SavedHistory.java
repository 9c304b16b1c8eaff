package arcade.internal.play;

import static arcade.internal.Catalogue.message;

import arcade.internal.plugins.InstalledGame;
import arcade.spi.Fault;
import arcade.spi.History;
import arcade.spi.State;
import java.util.List;
import java.util.Optional;

/**
 * A game's saves, as a tool gets them. One of a series stands for the whole of that.
 *
 * @param named the id or the path that the user gave, if any
 */
record SavedHistory(InstalledGame of, Optional<String> named, MatchLoader loader)
    implements History {
  @Override
  public State<?> game() {
    Match match = loader.load(named.map(loader::latestOfSeries), Optional.of(of));
    if (!match.game().id().equals(of.id())) {
      throw new Fault(message("saved.other-game", named.orElseThrow(), match.game().id(), of.id()));
    }
    return match.state();
  }

  @Override
  public List<State<?>> latest(int most) {
    return loader.latestStates(of, most);
  }
}
