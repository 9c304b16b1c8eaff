package arcade.lingo.internal.play;

import static java.util.Objects.requireNonNull;

import arcade.lingo.internal.solver.Level;
import arcade.spi.Names;
import arcade.spi.Setting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who sits in a seat.
 *
 * @param computer null for a person
 */
public record Entrant(String name, @Nullable Level computer) {
  static final int MOST = 4;

  /** Checks that there is a name. */
  public Entrant {
    requireNonNull(name);
  }

  /** The players that a setting lists. A second computer of one level is numbered. */
  static List<Entrant> read(Setting players) {
    if (players.list().size() > MOST) {
      throw players.fault("Lingo has one to four seats, not " + players.list().size() + ".");
    }
    List<Entrant> entrants = new ArrayList<>();
    List<String> names = new ArrayList<>();
    List<Level> levels = new ArrayList<>();
    for (String written : players.list()) {
      Optional<Level> level = Level.named(written, players);
      String name = Names.composed(written);
      if (level.isPresent()) {
        levels.add(level.get());
        int copy = Collections.frequency(levels, level.get());
        name = level.get().seatName() + (copy == 1 ? "" : "#" + copy);
      }
      names.add(name);
      entrants.add(new Entrant(name, level.orElse(null)));
    }
    Names.checked(names, players);
    return entrants;
  }
}
