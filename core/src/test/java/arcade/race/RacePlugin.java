package arcade.race;

import arcade.spi.Game;
import arcade.spi.Plugin;
import arcade.spi.Tool;
import arcade.testing.internal.TestArcade;
import com.google.inject.Module;
import java.nio.file.Path;
import java.util.Map;

/** A small game that uses all of the SPI, for testing the host. */
public final class RacePlugin implements Plugin {
  /** An arcade of this game alone. */
  public static TestArcade arcade(Path folder) {
    return TestArcade.alone(new RacePlugin(), folder);
  }

  @Override
  public String id() {
    return "race";
  }

  @Override
  public String title() {
    return "Race";
  }

  @Override
  public Module module() {
    return binder -> binder.bind(Game.class).toInstance(new Race());
  }

  @Override
  public Map<String, Class<? extends Tool>> tools() {
    return Map.of("review", RaceReview.class);
  }
}
