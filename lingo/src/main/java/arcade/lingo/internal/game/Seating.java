package arcade.lingo.internal.game;

import static arcade.lingo.internal.Catalogue.message;

import arcade.kit.Names;
import arcade.lingo.internal.classic.Entrant;
import arcade.lingo.internal.classic.Level;
import arcade.lingo.internal.solver.Computer;
import arcade.spi.Setting;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;

/** Turns the names in the settings into seats. */
final class Seating {
  private Seating() {}

  /** A second computer of one level is numbered. */
  static List<Entrant> of(Setting players, Setting opponent) {
    List<String> seated = withOpponent(players, opponent);
    if (seated.size() > Entrant.MOST) {
      throw players.fault(message("fault.seats", seated.size()));
    }
    List<Entrant> entrants = new ArrayList<>();
    for (String written : seated) {
      Level level = Computer.named(written, players).orElse(null);
      if (level == null) {
        entrants.add(new Entrant(Names.composed(written), null));
      } else {
        long copy = entrants.stream().filter(earlier -> earlier.computer() == level).count() + 1;
        entrants.add(new Entrant(Computer.seatName(level) + (copy == 1 ? "" : "#" + copy), level));
      }
    }
    Names.checked(Lists.transform(entrants, Entrant::name), players);
    return entrants;
  }

  /**
   * One seat for all, where there are fewer words than players. A person alone keeps their name.
   */
  static List<Entrant> together(List<Entrant> players) {
    List<Entrant> people = players.stream().filter(player -> player.computer() == null).toList();
    if (people.size() > 1) {
      return List.of(new Entrant(message("name.everyone"), null));
    }
    return people.isEmpty() ? players.subList(0, 1) : people;
  }

  /** Where an opponent is wanted, a bare level is a computer, and one is added if there is none. */
  private static List<String> withOpponent(Setting players, Setting opponent) {
    List<String> seated = new ArrayList<>(players.list());
    if (opponent.isPresent()) {
      Level level = Computer.level(opponent.text()).orElseGet(() -> opponent.choice(Level.class));
      seated.replaceAll(name -> Computer.level(name).map(Computer::seatName).orElse(name));
      if (seated.stream().allMatch(name -> Computer.named(name, players).isEmpty())) {
        seated.add(Computer.seatName(level));
      }
    }
    return seated;
  }
}
