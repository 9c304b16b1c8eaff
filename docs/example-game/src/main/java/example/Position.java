package example;

import arcade.spi.OpenState;
import arcade.spi.Player;
import arcade.spi.Status;
import arcade.spi.Text;
import java.util.List;
import java.util.Optional;

/** Nine cells, each holding X, O or its own number, and whose turn it is. */
record Position(TicTacToe.Deal deal, String cells, String mover) implements OpenState<Position> {
  private static final List<String> LINES =
      List.of("123", "456", "789", "147", "258", "369", "159", "357");

  @Override
  public List<String> participants() {
    return List.of("X", "O");
  }

  @Override
  public List<String> moves() {
    return cells.chars().filter(Character::isDigit).mapToObj(Character::toString).toList();
  }

  @Override
  public Position after(String cell) {
    return new Position(deal, cells.replace(cell, mover), opponent());
  }

  @Override
  public Status status() {
    if (LINES.stream().anyMatch(this::isOpponents)) {
      return Status.Over.wonBy(opponent(), participants());
    }
    return moves().isEmpty()
        ? Status.Over.drawn(participants())
        : new Status.Turn(participants().indexOf(mover), mover + " takes cell: ");
  }

  @Override
  public Optional<Player<Position>> computer() {
    return deal.computer() && mover.equals("O") ? Optional.of(Player.cautious()) : Optional.empty();
  }

  @Override
  public Text plain() {
    return Text.of(cells.replaceAll("(.)(.)(.)", " $1 | $2 | $3\n"));
  }

  private boolean isOpponents(String line) {
    return line.chars().allMatch(cell -> cells.startsWith(opponent(), cell - '1'));
  }

  private String opponent() {
    return mover.equals("X") ? "O" : "X";
  }
}
