package example;

import arcade.spi.Game;
import arcade.spi.Plugin;
import com.google.inject.Module;

/** Brings tic-tac-toe to the arcade. */
public final class TicTacToePlugin implements Plugin {
  @Override
  public String id() {
    return "tic-tac-toe";
  }

  @Override
  public String title() {
    return "Tic-tac-toe";
  }

  @Override
  public Module module() {
    return binder -> binder.bind(Game.class).toInstance(new TicTacToe());
  }
}
