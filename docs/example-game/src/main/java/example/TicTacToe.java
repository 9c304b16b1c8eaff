package example;

import arcade.spi.Attachments;
import arcade.spi.Chance;
import arcade.spi.Game;
import arcade.spi.Plugin;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;

/** Brings tic-tac-toe to the arcade, and deals its games. */
public final class TicTacToe implements Plugin, Game<TicTacToe.Deal> {
  /** All that a game starts from. The host saves it. */
  public record Deal(boolean computer) {}

  @Override
  public String id() {
    return "tic-tac-toe";
  }

  @Override
  public Deal deal(Settings settings, Chance chance, Attachments attachments) {
    return new Deal(settings.get("computer").isOn());
  }

  @Override
  public State<?> start(Deal deal, Attachments attachments) {
    return new Position(deal, "123456789", "X");
  }

  @Override
  public Text help(Deal deal) {
    return Text.of("Type the number of a free cell. Three in a row wins.");
  }
}
