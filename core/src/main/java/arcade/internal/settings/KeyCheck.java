package arcade.internal.settings;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the keys that a user wrote and nobody declared. */
final class KeyCheck {
  private final List<Node> trees;
  private final Map<String, Section> installed = new LinkedHashMap<>();

  /** What stands at the top of a tree and is no installed section. */
  private final List<Node> strangers = new ArrayList<>();

  KeyCheck(List<Node> trees, List<Section> sections) {
    this.trees = trees;
    for (Section section : sections) {
      installed.put(section.key(), section);
    }
    for (Node tree : trees) {
      for (Node top : tree.members().values()) {
        if (!installed.containsKey(top.key())) {
          strangers.add(top);
        }
      }
    }
  }

  /** Refuses a setting outside every section, unless its name shows it to be a variable. */
  void refuseStrays() {
    for (Node stray : strangers) {
      for (Section section : installed.values()) {
        if (section.declaration(stray.key()).isPresent()) {
          throw stray
              .origin()
              .fault("unknown key. Did you mean " + section.key() + "." + stray.key() + "?");
        }
      }
    }
  }

  List<String> unusedSections() {
    List<String> warnings = new ArrayList<>();
    for (Node top : strangers) {
      if (top.isSection()) {
        String advice = Suggestion.or("The section is ignored.", top.key(), "", installed.keySet());
        warnings.add(top.origin().location() + ": no such game is installed." + advice);
      }
    }
    return warnings;
  }

  /**
   * Refuses a slip for a section's name, and an unknown key in it or its tools. A preset checks its
   * own when it is used.
   */
  void refuseUnknown(Section section) {
    for (Node top : strangers) {
      // "bingo" is no slip for "lingo" but a game that isn't installed, so first letters must
      // agree.
      if (top.key().regionMatches(true, 0, section.key(), 0, 1)
          && Suggestion.nearest(top.key(), List.of(section.key())).isPresent()) {
        throw top.origin().fault("unknown section. Did you mean " + section.key() + "?");
      }
    }
    for (Node tree : trees) {
      String key = section.key();
      allow(tree.find(key), section.names(), Section.COMMANDS, Section.PRESETS);
      Optional<Node> commands = tree.find(key + "." + Section.COMMANDS);
      if (commands.isPresent()) {
        allow(commands, section.commands().keySet());
        section.commands().values().forEach(tool -> allow(tree.find(tool.key()), tool.names()));
      }
      members(tree.find(key + "." + Section.PRESETS)).values().forEach(Node::members);
    }
  }

  private static void allow(Optional<Node> section, Set<String> declared, String... others) {
    List<String> names = new ArrayList<>(declared);
    names.addAll(List.of(others));
    members(section).forEach((key, value) -> refuseUnless(names, key, value));
  }

  /** Refuses a member of a section unless its key is one of these. */
  static void refuseUnless(List<String> names, String key, Node member) {
    if (!names.contains(key)) {
      String all = "The keys here are: " + String.join(", ", names) + ".";
      String prefix = member.key().substring(0, member.key().length() - key.length());
      throw member.origin().fault("unknown key." + Suggestion.or(all, key, prefix, names));
    }
  }

  private static Map<String, Node> members(Optional<Node> section) {
    return section.isPresent() ? section.get().members() : Map.of();
  }
}
