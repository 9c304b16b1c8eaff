package arcade.bingo.internal.play;

import arcade.spi.State;
import arcade.spi.Tool;
import arcade.spi.Workbench;

/** {@code arcade bingo recap}: lists the winners of a saved game, and of its evening until then. */
public final class RecapTool implements Tool {
  @Override
  public void run(Workbench workbench) {
    workbench.print(((BingoState) workbench.savedGame()).view().evening().list());
  }

  @Override
  public boolean readsSavedGame() {
    return true;
  }

  /** A game alone has just named its winners. */
  @Override
  public boolean isOfferedAfter(State<?> end) {
    return ((BingoState) end).view().evening().games() > 1;
  }
}
