package arcade.bingo.internal.game;

import arcade.bingo.internal.view.Lines;
import arcade.spi.State;
import arcade.spi.Tool;
import arcade.spi.Workbench;

/** {@code arcade bingo recap}: lists the winners of a saved game, and of its evening until then. */
public final class RecapTool implements Tool {
  @Override
  public void run(Workbench workbench) {
    workbench.print(Lines.prizes(((BingoState) workbench.savedGame()).view(), Integer.MAX_VALUE));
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
