package arcade.internal.settings;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the keys that a user wrote and nobody declared. */
final class KeyCheck {
  private KeyCheck() {}

  /** Refuses an unknown key in a section, its tools' sections or its presets. */
  static void check(Layer layer, Section section) {
    List<String> names = new ArrayList<>(section.names());
    names.addAll(List.of(Section.COMMANDS, Section.PRESETS));
    allowOnly(layer.find(section.key()), names);
    allowOnly(layer.find(section.key() + "." + Section.COMMANDS), section.commands().keySet());
    for (Section tool : section.commands().values()) {
      allowOnly(layer.find(tool.key()), tool.names());
    }
    Optional<Value> presets = layer.find(section.key() + "." + Section.PRESETS);
    if (presets.isPresent()) {
      names = new ArrayList<>(section.names());
      names.addAll(List.of(Preset.TITLE, Preset.ASK));
      for (Value preset : presets.get().entries().values()) {
        allowOnly(Optional.of(preset), names);
      }
    }
  }

  /**
   * Refuses a top-level name that looks like a slip for this section's. Others may belong to a game
   * that isn't installed; "bingo" is no slip for "lingo", so the first letter must agree.
   */
  static void checkSectionName(Layer layer, Section section, Set<String> installed) {
    for (String name : ConfigTrees.namesInOrder(layer.root())) {
      if (!installed.contains(name)
          && name.regionMatches(true, 0, section.key(), 0, 1)
          && Suggestion.nearest(name, List.of(section.key())).isPresent()) {
        throw topLevel(layer, name).fault("unknown section. Did you mean " + section.key() + "?");
      }
    }
  }

  /** Refuses a setting outside every section, unless its name shows it to be a variable. */
  static void checkStrays(Layer layer, List<Section> sections) {
    for (String name : ConfigTrees.namesInOrder(layer.root())) {
      for (Section section : sections) {
        if (section.declaration(name).isPresent()) {
          throw topLevel(layer, name)
              .fault("unknown key. Did you mean " + section.key() + "." + name + "?");
        }
      }
    }
  }

  static Value topLevel(Layer layer, String name) {
    return new Value(name, ConfigTrees.member(layer.root(), name), layer.source());
  }

  private static void allowOnly(Optional<Value> section, Collection<String> names) {
    if (section.isEmpty()) {
      return;
    }
    for (Map.Entry<String, Value> entry : section.get().entries().entrySet()) {
      if (!names.contains(entry.getKey())) {
        String prefix = section.get().key() + ".";
        throw entry
            .getValue()
            .fault(
                "unknown key."
                    + Suggestion.or(
                        "The keys here are: " + String.join(", ", names) + ".",
                        entry.getKey(),
                        prefix,
                        names));
      }
    }
  }
}
