package arcade.bingo.internal.marking;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.marking.rules.Level;
import arcade.kit.Names;
import arcade.spi.Setting;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Who plays a game that a person marks, in the order in which they get their cards.
 *
 * @param seats one person, and any computers
 */
public record Table(List<Seat> seats) {
  static final String COMPUTER = "cpu:";
  private static final int MOST_SEATS = 8;

  /**
   * A player.
   *
   * @param level empty for the person
   */
  public record Seat(String name, Optional<Level> level) {}

  /**
   * The table that a setting names. A second computer of one level is numbered.
   *
   * @param isPractice whether the person is alone, unless others are named
   */
  static Table read(Setting players, boolean isPractice) {
    List<String> written = new ArrayList<>(List.of(message("player", 1)));
    if (players.isPresent()) {
      written = players.list();
    } else if (!isPractice) {
      written.add(name(Level.MEDIUM));
    }
    List<Seat> seats = new ArrayList<>();
    for (String name : written) {
      Optional<Level> level = level(name, players);
      long copy = seats.stream().filter(seat -> seat.level.equals(level)).count() + 1;
      seats.add(
          new Seat(
              level
                  .map(its -> name(its) + (copy == 1 ? "" : "#" + copy))
                  .orElse(Names.composed(name)),
              level));
    }
    if (seats.stream().filter(seat -> seat.level.isEmpty()).count() != 1
        || seats.size() > MOST_SEATS) {
      throw players.fault(message("fault.one-person", MOST_SEATS - 1));
    }
    Names.checked(Lists.transform(seats, Seat::name), players);
    return new Table(seats);
  }

  /** What a computer is called, as in cpu:easy. */
  public static String name(Level level) {
    return COMPUTER + level.name().toLowerCase(Locale.ROOT);
  }

  /** The seat of each card in turn, where the person has so many. */
  List<Seat> holders(int hand) {
    return seats.stream()
        .flatMap(seat -> Collections.nCopies(seat.level.isEmpty() ? hand : 1, seat).stream())
        .toList();
  }

  int computers() {
    return seats.size() - 1;
  }

  private static Optional<Level> level(String name, Setting players) {
    if (!name.toLowerCase(Locale.ROOT).startsWith(COMPUTER)) {
      return Optional.empty();
    }
    return Optional.of(
        Stream.of(Level.values())
            .filter(level -> name(level).equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow(() -> players.fault(message("fault.level", name))));
  }
}
