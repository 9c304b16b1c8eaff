package arcade.internal.settings;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the keys that a user wrote and nobody declared. */
final class KeyCheck {
  private final List<Value> trees;
  private final Map<String, Section> installed = new LinkedHashMap<>();

  /** What stands at the top of a tree and is no installed section. */
  private final List<Value> strangers = new ArrayList<>();

  KeyCheck(List<Value> trees, List<Section> sections) {
    this.trees = trees;
    for (Section section : sections) {
      installed.put(section.key(), section);
    }
    for (Value tree : trees) {
      for (Value top : tree.entries().values()) {
        if (!installed.containsKey(top.key())) {
          strangers.add(top);
        }
      }
    }
  }

  /** Refuses a setting outside every section, unless its name shows it to be a variable. */
  void refuseStrays() {
    for (Value stray : strangers) {
      for (Section section : installed.values()) {
        if (section.declaration(stray.key()).isPresent()) {
          throw stray.fault("unknown key. Did you mean " + section.key() + "." + stray.key() + "?");
        }
      }
    }
  }

  List<String> unusedSections() {
    List<String> warnings = new ArrayList<>();
    for (Value top : strangers) {
      if (top.isSection()) {
        String advice = Suggestion.or("The section is ignored.", top.key(), "", installed.keySet());
        warnings.add(top.location() + ": no such game is installed." + advice);
      }
    }
    return warnings;
  }

  /** Refuses a slip for a section's name, and an unknown key in it, its tools or its presets. */
  void refuseUnknown(Section section) {
    for (Value top : strangers) {
      // "bingo" is no slip for "lingo" but a game that isn't installed, so first letters must
      // agree.
      if (top.key().regionMatches(true, 0, section.key(), 0, 1)
          && Suggestion.nearest(top.key(), List.of(section.key())).isPresent()) {
        throw top.fault("unknown section. Did you mean " + section.key() + "?");
      }
    }
    for (Value tree : trees) {
      String key = section.key();
      allow(tree.find(key), section.names(), Section.COMMANDS, Section.PRESETS);
      allow(tree.find(key + "." + Section.COMMANDS), section.commands().keySet());
      for (Section tool : section.commands().values()) {
        allow(tree.find(tool.key()), tool.names());
      }
      for (Value preset : members(tree.find(key + "." + Section.PRESETS)).values()) {
        allow(Optional.of(preset), section.names(), Preset.KEYS.toArray(String[]::new));
      }
    }
  }

  private static void allow(Optional<Value> section, Set<String> declared, String... others) {
    List<String> names = new ArrayList<>(declared);
    names.addAll(List.of(others));
    for (Map.Entry<String, Value> entry : members(section).entrySet()) {
      if (!names.contains(entry.getKey())) {
        String all = "The keys here are: " + String.join(", ", names) + ".";
        String prefix = section.orElseThrow().key() + ".";
        throw entry
            .getValue()
            .fault("unknown key." + Suggestion.or(all, entry.getKey(), prefix, names));
      }
    }
  }

  private static Map<String, Value> members(Optional<Value> section) {
    return section.isPresent() ? section.get().entries() : Map.of();
  }
}
