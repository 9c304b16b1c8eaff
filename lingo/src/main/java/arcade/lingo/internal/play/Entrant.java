package arcade.lingo.internal.play;

import static java.util.Objects.requireNonNull;

import arcade.lingo.internal.solver.Level;
import arcade.spi.Names;
import arcade.spi.Setting;
import arcade.spi.Settings;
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

  /** The players that the settings seat. A second computer of one level is numbered. */
  public static List<Entrant> read(Settings settings) {
    Setting players = settings.get("players");
    List<String> seated = withOpponent(players, settings.get("opponent"));
    if (seated.size() > MOST) {
      throw players.fault("Lingo has one to four seats, not " + seated.size() + ".");
    }
    List<Entrant> entrants = new ArrayList<>();
    List<String> names = new ArrayList<>();
    List<Level> levels = new ArrayList<>();
    for (String written : seated) {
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

  /** Where an opponent is wanted, a bare level is a computer, and one is added if there is none. */
  private static List<String> withOpponent(Setting players, Setting opponent) {
    List<String> seated = new ArrayList<>(players.list());
    if (opponent.isPresent()) {
      Level level = Level.bare(opponent.text()).orElseGet(() -> opponent.choice(Level.class));
      seated.replaceAll(name -> Level.bare(name).map(Level::seatName).orElse(name));
      if (seated.stream().allMatch(name -> Level.named(name, players).isEmpty())) {
        seated.add(level.seatName());
      }
    }
    return seated;
  }
}
