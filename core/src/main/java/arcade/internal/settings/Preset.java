package arcade.internal.settings;

import com.google.common.collect.Lists;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A named way to play a game or to run a tool: some settings, and some to ask for. */
public final class Preset {
  static final String TITLE = "title";
  static final String ASK = "ask";

  private final String name;
  private final Map<String, Value> members = new HashMap<>();

  private Preset(String name) {
    this.name = name;
  }

  /** A section's own presets, which help can list whatever the config file holds. */
  public static List<Preset> declaredBy(Section section) {
    return of(section, Source.DECLARED, List.of());
  }

  /** A section's own presets, and those that the user's trees, strongest first, add or amend. */
  static List<Preset> of(Section section, Source commandLine, List<Value> trees) {
    Map<String, Preset> presets = new LinkedHashMap<>();
    amend(presets, section.presets(), commandLine);
    for (Value tree : Lists.reverse(trees)) {
      amend(presets, tree.entriesAt(section.key() + "." + Section.PRESETS), tree.source());
    }
    return List.copyOf(presets.values());
  }

  private static void amend(Map<String, Preset> presets, Map<String, Value> by, Source source) {
    for (Map.Entry<String, Value> definition : by.entrySet()) {
      Preset preset = presets.computeIfAbsent(definition.getKey(), Preset::new);
      if (definition.getValue().isSection()) {
        preset.members.putAll(definition.getValue().from(source.as(Source.Kind.PRESET)).entries());
      }
    }
  }

  /** Its key, which {@code --preset} and the menu take. */
  public String name() {
    return name;
  }

  /** Its line in the menu. */
  public String title() {
    Value title = members.get(TITLE);
    return title != null && title.raw().unwrapped() instanceof String text ? text : name;
  }

  /** The list of the settings to ask for, if it has one. */
  Optional<Value> asked() {
    return Optional.ofNullable(members.get(ASK))
        .filter(list -> list.isPresent() && !list.raw().unwrapped().equals(List.of()));
  }

  /** Its value for a setting. Its own title is none, though a tool may have such a setting. */
  Optional<Value> find(String setting) {
    return setting.equals(TITLE) ? Optional.empty() : Optional.ofNullable(members.get(setting));
  }
}
