package arcade.internal.settings;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigValue;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What {@code reference.conf} declares for the host, a game or a tool. */
public final class Section {
  static final String COMMANDS = "commands";
  static final String PRESETS = "presets";

  private static final String HOST = "arcade";

  /** The host's settings that each game's section may override. */
  private static final List<String> INHERITED = List.of("seed", "daily");

  private final Value declared;
  private final Map<String, Declaration> declarations = new LinkedHashMap<>();
  private final Map<String, Section> commands = new LinkedHashMap<>();

  private Section(Value declared) {
    this.declared = declared;
    for (Map.Entry<String, Value> member : declared.entries().entrySet()) {
      declarations.put(member.getKey(), Declaration.of(member.getKey(), member.getValue()));
    }
    declarations.remove(COMMANDS);
    declarations.remove(PRESETS);
    for (Map.Entry<String, Value> tool : declared.entriesAt(COMMANDS).entrySet()) {
      commands.put(tool.getKey(), new Section(tool.getValue()));
    }
  }

  /** The host's own section. */
  public static Section host(Config reference) {
    return at(HOST, reference);
  }

  /** A game's section, which is empty if the game declares nothing. */
  public static Section game(String id, Config reference, Section host) {
    Section game = at(id, reference);
    for (String name : INHERITED) {
      game.declarations.remove(name);
      game.declarations.put(name, host.declaration(name).orElseThrow().overridableIn(id));
    }
    return game;
  }

  private static Section at(String key, Config reference) {
    ConfigValue declared = reference.root().getOrDefault(key, ConfigFactory.empty().root());
    return new Section(new Value(key, declared, Source.DECLARED));
  }

  /** Where it stands, such as {@code bingo} or {@code bingo.commands.odds}. */
  public String key() {
    return declared.key();
  }

  /** The comment above it. */
  public String summary() {
    return declared.comment();
  }

  /** Its settings, in order. */
  public List<Declaration> declarations() {
    return List.copyOf(declarations.values());
  }

  /** The declaration of a name, if there is one. */
  public Optional<Declaration> declaration(String name) {
    return Optional.ofNullable(declarations.get(name));
  }

  /** The sections of a game's tools, by name. */
  public Map<String, Section> commands() {
    return Collections.unmodifiableMap(commands);
  }

  Set<String> names() {
    return declarations.keySet();
  }

  Map<String, Value> presets() {
    return declared.entriesAt(PRESETS);
  }
}
