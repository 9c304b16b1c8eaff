package example;

import arcade.spi.Attachments;
import arcade.spi.Chance;
import arcade.spi.Game;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;

/** Deals and starts games. */
final class TicTacToe implements Game<TicTacToe.Deal> {
  /** All that a game starts from. The host saves it. */
  record Deal(boolean computer) {}

  @Override
  public Class<Deal> dealType() {
    return Deal.class;
  }

  @Override
  public Deal deal(Settings settings, Chance chance, Attachments attachments) {
    return new Deal(settings.get("computer").isOn());
  }

  @Override
  public State<?> start(Deal deal, Attachments attachments) {
    return new Position(deal, new Grid("123456789"));
  }

  @Override
  public Text help() {
    return Text.of("Type the number of a free cell. Three in a row wins.");
  }
}
