package arcade.lingo;

import arcade.lingo.internal.Catalogue;
import arcade.lingo.internal.coach.hard.HardWordsTool;
import arcade.lingo.internal.coach.review.ReviewTool;
import arcade.lingo.internal.game.Lingo;
import arcade.lingo.internal.solver.bench.BenchTool;
import arcade.lingo.internal.words.tools.ChallengeTool;
import arcade.lingo.internal.words.tools.WordsTool;
import arcade.spi.Game;
import arcade.spi.Messages;
import arcade.spi.Plugin;
import arcade.spi.Tool;
import com.google.inject.Module;
import java.util.Map;

/** Brings Lingo and its tools to the arcade. */
public final class LingoPlugin implements Plugin {
  /** For the service loader. */
  public LingoPlugin() {}

  @Override
  public String id() {
    return "lingo";
  }

  @Override
  public String title() {
    return "Lingo";
  }

  @Override
  public Module module() {
    return binder -> binder.bind(Game.class).to(Lingo.class);
  }

  @Override
  public Map<String, Class<? extends Tool>> tools() {
    return Map.of(
        "review",
        ReviewTool.class,
        "words",
        WordsTool.class,
        "hard-words",
        HardWordsTool.class,
        "bench",
        BenchTool.class,
        "challenge",
        ChallengeTool.class);
  }

  @Override
  public Messages messages() {
    return Catalogue.MESSAGES;
  }
}
