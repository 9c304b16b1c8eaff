package arcade.bingo;

import arcade.bingo.internal.Catalogue;
import arcade.bingo.internal.cards.decks.DecksTool;
import arcade.bingo.internal.game.Bingo;
import arcade.bingo.internal.game.RecapTool;
import arcade.bingo.internal.night.programme.ProgrammesTool;
import arcade.bingo.internal.odds.OddsTool;
import arcade.bingo.internal.paper.CardsTool;
import arcade.spi.Game;
import arcade.spi.Messages;
import arcade.spi.Plugin;
import arcade.spi.Tool;
import com.google.inject.Module;
import java.util.Map;

/** Brings Bingo and its tools to the arcade. */
public final class BingoPlugin implements Plugin {
  /** For the service loader. */
  public BingoPlugin() {}

  @Override
  public String id() {
    return "bingo";
  }

  @Override
  public String title() {
    return "Bingo";
  }

  @Override
  public Module module() {
    return binder -> binder.bind(Game.class).to(Bingo.class);
  }

  @Override
  public Map<String, Class<? extends Tool>> tools() {
    return Map.of(
        "cards",
        CardsTool.class,
        "decks",
        DecksTool.class,
        "odds",
        OddsTool.class,
        "programmes",
        ProgrammesTool.class,
        "recap",
        RecapTool.class);
  }

  @Override
  public Messages messages() {
    return Catalogue.MESSAGES;
  }
}
