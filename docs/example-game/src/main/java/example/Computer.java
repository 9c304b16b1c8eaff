package example;

import arcade.spi.Player;
import java.util.Random;
import java.util.stream.Stream;

/** Plays O: wins if it can, else blocks, else takes any cell. */
final class Computer implements Player<Grid> {
  @Override
  public String choose(Grid grid, Random random) {
    return Stream.of('O', 'X')
        .flatMap(mark -> grid.free().stream().filter(cell -> grid.with(cell, mark).isWonBy(mark)))
        .findFirst()
        .orElse(grid.free().get(random.nextInt(grid.free().size())));
  }
}
