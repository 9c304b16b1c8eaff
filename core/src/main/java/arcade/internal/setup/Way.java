package arcade.internal.setup;

import arcade.internal.plugins.GameTool;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.Preset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A way to play a game or to run one of its tools: a preset, or else the defaults.
 *
 * @param given answers that the screen before has given its form, in order
 */
public record Way(
    InstalledGame game,
    Optional<GameTool> tool,
    Optional<Preset> preset,
    Map<String, String> given) {
  /** A way with no answer given yet. */
  public Way(InstalledGame game, Optional<GameTool> tool, Optional<Preset> preset) {
    this(game, tool, preset, Map.of());
  }

  /** A way to play. */
  public static Way of(InstalledGame game, Optional<Preset> preset) {
    return new Way(game, Optional.empty(), preset);
  }

  /** What its answers are remembered under. */
  public String id() {
    return game.id()
        + tool.map(its -> " " + its.name()).orElse("")
        + preset.map(its -> "." + its.name()).orElse("");
  }

  /** Its name in a menu. */
  public String title() {
    return preset
        .map(game::title)
        .or(
            () ->
                tool.map(
                    its ->
                        words("about", "")
                            .orElse(its.section().summary())
                            .replaceFirst("\\.$", "")))
        .orElse(game.title());
  }

  /** A line that says what it is. */
  public String about() {
    return preset.isEmpty() && tool.isEmpty()
        ? game.summary()
        : preset.flatMap(any -> words("about", "")).orElse("");
  }

  /** The game's own words for something of this way, if it has any. */
  Optional<String> words(String key, Object value) {
    return preset
        .map(its -> "preset." + its.name())
        .or(() -> tool.map(its -> "tool." + its.name()))
        .flatMap(prefix -> game.messages().find(prefix + "." + key, value));
  }

  /** Its own settings, in order, with those of the game after a tool's. */
  List<Declaration> declarations() {
    return Stream.concat(
            tool.stream().flatMap(its -> its.section().declarations().stream()),
            game.section().declarations().stream())
        .filter(setting -> !setting.isSection())
        .toList();
  }
}
