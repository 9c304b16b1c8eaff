package arcade.internal.setup;

import arcade.internal.plugins.GameTool;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.Layers;
import arcade.internal.settings.Preset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A way to play a game or to run one of its tools: a preset, or else the defaults.
 *
 * @param answers what the screen before has answered in its form, in order
 */
public record Way(
    InstalledGame game,
    Optional<GameTool> tool,
    Optional<Preset> preset,
    Map<String, String> answers) {
  /** A way to play. */
  public static Way of(InstalledGame game, Optional<Preset> preset) {
    return new Way(game, Optional.empty(), preset, Map.of());
  }

  /** A way to run a tool. */
  public static Way of(GameTool tool, Optional<Preset> preset) {
    return new Way(tool.game(), Optional.of(tool), preset, Map.of());
  }

  /** What its answers are remembered under. */
  public String id() {
    return game.id()
        + tool.map(its -> " " + its.name()).orElse("")
        + preset.map(its -> "." + its.name()).orElse("");
  }

  /** Its name in a menu. */
  public String title() {
    return preset.map(game::title).orElse(game.title());
  }

  /** A line that says what it is. */
  public String about() {
    return words("about", "").orElse("");
  }

  /** Its settings before any answer. */
  public Layers settings(Configuration configuration) {
    return configuration.layers(game.section(), toolOptions(), preset);
  }

  /** The game's own words for something of this way, if it has any. */
  Optional<String> words(String key, Object value) {
    return preset.flatMap(its -> game.messages().find("preset." + its.name() + "." + key, value));
  }

  /** Its own settings, in order, with those of the game after a tool's. */
  List<Declaration> declarations() {
    return Stream.concat(toolOptions().stream(), game.section().declarations().stream())
        .filter(setting -> !setting.isSection())
        .toList();
  }

  private List<Declaration> toolOptions() {
    return tool.map(its -> its.section().declarations()).orElse(List.of());
  }
}
