package example;

import arcade.spi.Text;
import arcade.spi.View;
import java.util.List;

/** What a player sees: nine cells, each holding X, O or its own number. */
record Grid(String cells) implements View {
  private static final List<String> LINES =
      List.of("123", "456", "789", "147", "258", "369", "159", "357");

  List<String> free() {
    return cells.chars().filter(Character::isDigit).mapToObj(Character::toString).toList();
  }

  Grid with(String cell, char mark) {
    return new Grid(cells.replace(cell.charAt(0), mark));
  }

  boolean isWonBy(char mark) {
    return LINES.stream()
        .anyMatch(line -> line.chars().allMatch(cell -> cells.charAt(cell - '1') == mark));
  }

  @Override
  public Text plain() {
    return Text.of(cells.replaceAll("(.)(.)(.)", " $1 | $2 | $3\n"));
  }
}
