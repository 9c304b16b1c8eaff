package arcade.internal.settings;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What {@code reference.conf} declares for the host, a game or a tool.
 *
 * @param key where it stands, such as {@code bingo} or {@code bingo.commands.odds}
 * @param summary the comment above it
 * @param commands the sections of a game's tools, by name
 * @param presets a game's own presets
 */
public record Section(
    String key,
    String summary,
    List<Declaration> declarations,
    Map<String, Section> commands,
    ConfigObject presets) {
  static final String COMMANDS = "commands";
  static final String PRESETS = "presets";

  /** The host's settings that each game's section may override. */
  static final List<String> INHERITED = List.of("seed", "daily");

  /** The host's own section. */
  public static Section host(Config reference) {
    return of("arcade", reference.getObject("arcade"), List.of());
  }

  /** A game's section, which is empty if the game declares nothing. */
  public static Section game(String id, Config reference, Section host) {
    List<Declaration> inherited = new ArrayList<>();
    for (Declaration declaration : host.declarations) {
      if (INHERITED.contains(declaration.name())) {
        inherited.add(declaration.overridableIn(id));
      }
    }
    return of(id, ConfigTrees.objectAt(reference.root(), id), inherited);
  }

  private static Section of(String key, ConfigObject declared, List<Declaration> inherited) {
    List<String> notOwn = new ArrayList<>(List.of(COMMANDS, PRESETS));
    for (Declaration declaration : inherited) {
      notOwn.add(declaration.name());
    }
    List<Declaration> declarations = new ArrayList<>();
    for (String name : ConfigTrees.namesInOrder(declared)) {
      if (!notOwn.contains(name)) {
        declarations.add(Declaration.of(key, name, ConfigTrees.member(declared, name)));
      }
    }
    declarations.addAll(inherited);
    Map<String, Section> commands = new LinkedHashMap<>();
    ConfigObject tools = ConfigTrees.objectAt(declared, COMMANDS);
    for (String name : ConfigTrees.namesInOrder(tools)) {
      commands.put(
          name,
          of(key + "." + COMMANDS + "." + name, ConfigTrees.objectAt(tools, name), List.of()));
    }
    return new Section(
        key,
        Declaration.commentOn(declared),
        declarations,
        commands,
        ConfigTrees.objectAt(declared, PRESETS));
  }

  /** The declaration of a name, if there is one. */
  public Optional<Declaration> declaration(String name) {
    for (Declaration declaration : declarations) {
      if (declaration.name().equals(name)) {
        return Optional.of(declaration);
      }
    }
    return Optional.empty();
  }

  /** The declarations that are not inherited from the host. */
  public List<Declaration> ownDeclarations() {
    return declarations.stream().filter(d -> !INHERITED.contains(d.name())).toList();
  }

  List<String> names() {
    return declarations.stream().map(Declaration::name).toList();
  }
}
