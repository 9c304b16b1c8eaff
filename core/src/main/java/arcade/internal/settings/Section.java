package arcade.internal.settings;

import com.google.common.base.Suppliers;
import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What the host, a game or a tool declares: its settings, its commands and its presets. Each part
 * is read when it is first needed, so that a start parses only what it uses.
 */
public final class Section {
  /** The part that holds the settings. */
  public static final String SETTINGS = "reference";

  static final String COMMANDS = "commands";

  static final String PRESETS = "presets";
  private static final String HOST = "arcade";

  /** The host's settings that each game's section may override. */
  private static final List<String> INHERITED = List.of("seed", "daily");

  private final String key;
  private final Supplier<Node> declared;
  private final Supplier<Map<String, Node>> presets;

  private final List<Declaration> inherited;
  private final Supplier<Map<String, Declaration>> declarations = Suppliers.memoize(this::declare);
  private final Supplier<Map<String, Section>> commands;

  private Section(String key, Function<String, Node> parts, List<Declaration> inherited) {
    this.key = key;
    this.inherited = inherited;
    declared = Suppliers.memoize(() -> parts.apply(SETTINGS));
    commands = Suppliers.memoize(() -> commandsIn(parts.apply(COMMANDS)));
    presets = Suppliers.memoize(() -> parts.apply(PRESETS).membersAt(PRESETS));
  }

  /** The host's own section. */
  public static Section host(Config reference) {
    return new Section(HOST, part -> at(HOST, reference), List.of());
  }

  /**
   * A game's section, which is empty if the game declares nothing.
   *
   * @param parts gives the config that holds the part with a name
   */
  public static Section game(String id, Function<String, Config> parts, Section host) {
    return new Section(
        id,
        part -> at(id, parts.apply(part)),
        INHERITED.stream()
            .map(name -> host.declaration(name).orElseThrow().overridableIn(id))
            .toList());
  }

  private static Node at(String key, Config reference) {
    ConfigValue declared = reference.root().getOrDefault(key, ConfigFactory.empty().root());
    return Node.builtIn(key, declared);
  }

  /** Where it stands, such as {@code bingo} or {@code bingo.commands.odds}. */
  public String key() {
    return key;
  }

  /** The comment above it. */
  public String summary() {
    return declared.get().comment();
  }

  /** Its settings, in order. */
  public List<Declaration> declarations() {
    return List.copyOf(declarations.get().values());
  }

  /** Those that a command line can give. */
  public List<Declaration> flags() {
    return declarations().stream().filter(setting -> setting.form().hasFlag()).toList();
  }

  /** Its settings and those of its tools. */
  public List<Declaration> allDeclarations() {
    List<Declaration> all = new ArrayList<>(declarations());
    for (Section tool : commands().values()) {
      all.addAll(tool.flags());
    }
    return all;
  }

  /** The declaration of a name, if there is one. */
  public Optional<Declaration> declaration(String name) {
    return Optional.ofNullable(declarations.get().get(name));
  }

  /** The sections of a game's tools, by name. */
  public Map<String, Section> commands() {
    return Collections.unmodifiableMap(commands.get());
  }

  Set<String> names() {
    return declarations.get().keySet();
  }

  Map<String, Node> presets() {
    return presets.get();
  }

  private Map<String, Declaration> declare() {
    Map<String, Declaration> all = new LinkedHashMap<>();
    for (Map.Entry<String, Node> member : declared.get().members().entrySet()) {
      all.put(member.getKey(), Declaration.of(member.getKey(), member.getValue()));
    }
    all.remove(COMMANDS);
    all.remove(PRESETS);
    for (Declaration setting : inherited) {
      all.remove(setting.name());
      all.put(setting.name(), setting);
    }
    return all;
  }

  private static Map<String, Section> commandsIn(Node game) {
    Map<String, Section> all = new LinkedHashMap<>();
    game.membersAt(COMMANDS)
        .forEach((name, tool) -> all.put(name, new Section(tool.key(), part -> tool, List.of())));
    return all;
  }
}
