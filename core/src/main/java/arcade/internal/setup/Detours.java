package arcade.internal.setup;

import arcade.internal.plugins.GameTool;
import arcade.internal.plugins.InstalledGame;
import arcade.spi.FollowUp;

/** Takes a form's user somewhere else that the game has offered. */
public interface Detours {
  /** Goes there, and returns whether something was done, so that the way back is not wanted. */
  boolean take(InstalledGame game, FollowUp next);

  /** Runs a tool on the saved game with an id, and offers what follows from that. */
  void read(GameTool tool, String id);
}
