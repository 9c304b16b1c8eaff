package arcade.internal.plugins;

/** A plugin's mistake that the host's own code has found. */
public final class GameFailure extends RuntimeException {
  private final transient InstalledGame game;

  /** A failure of this game. */
  public GameFailure(InstalledGame game, Throwable cause) {
    super(cause);
    this.game = game;
  }

  InstalledGame game() {
    return game;
  }
}
