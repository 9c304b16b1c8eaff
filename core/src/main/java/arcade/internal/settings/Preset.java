package arcade.internal.settings;

import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A named way to play a game or to run a tool: some settings, and the fields of its form. */
public final class Preset {
  private static final String TITLE = "title";
  private static final String ASK = "ask";
  private static final String FORM = "form";
  private static final String MORE = "more";
  private static final String FORM_OFF = "form-off";
  private static final String GROUP = "group";
  private static final String LISTED = "listed";

  /** Its own keys that list settings. */
  private static final List<String> LISTS = List.of(ASK, FORM, MORE, FORM_OFF);

  private final String name;
  private final Map<String, Value> members = new LinkedHashMap<>();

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

  /** Its line in the menu, unless the game's catalogue has that. */
  public Optional<String> title() {
    return word(TITLE);
  }

  /** The submenu that it shares with other presets, if any. */
  public Optional<String> group() {
    return word(GROUP);
  }

  /** Whether the menu has a line for it. One that has none is reached by name, or from a screen. */
  public boolean isListed() {
    return word(LISTED).filter(text -> text.matches("(?i)false|no|off")).isEmpty();
  }

  /** Whether it is the game of the day. */
  public boolean isDaily() {
    return word("daily").filter(text -> text.matches("(?i)true|yes|on")).isPresent();
  }

  /** The settings that its form shows first, if it names them. With none, it has no form. */
  public Optional<List<String>> form() {
    return names(FORM);
  }

  /** The settings behind its form's "More", if it names them. */
  public Optional<List<String>> more() {
    return names(MORE);
  }

  /** The switches that its form starts with off, though flags get their defaults. */
  public List<String> offInForm() {
    return names(FORM_OFF).orElse(List.of());
  }

  /**
   * The settings for which {@code --preset} opens the form on a terminal, unless flags give them.
   */
  public List<String> asked() {
    return names(ASK).orElse(List.of());
  }

  /** Refuses a key, or a name in one of its lists, that is none of these settings. */
  void check(Set<String> settings) {
    List<String> keys =
        Stream.of(settings, LISTS, List.of(TITLE, GROUP, LISTED))
            .flatMap(Collection::stream)
            .toList();
    members.forEach(
        (key, value) -> {
          KeyCheck.refuseUnless(keys, key, value);
          if (LISTS.contains(key)) {
            names(value).forEach(setting -> refuseUnless(settings, setting, value));
          }
        });
  }

  /** Its value for a setting. Its own title is none, though a tool may have such a setting. */
  Optional<Value> find(String setting) {
    return setting.equals(TITLE) ? Optional.empty() : Optional.ofNullable(members.get(setting));
  }

  private static void refuseUnless(Set<String> settings, String setting, Value list) {
    if (!settings.contains(setting)) {
      throw list.fault(
          setting + " is no setting." + Suggestion.or("See --help.", setting, "", settings));
    }
  }

  /** What the menu needs of a key never fails, so that one faulty preset stops no other. */
  private Optional<String> word(String key) {
    return Optional.ofNullable(members.get(key))
        .map(value -> value.raw().unwrapped())
        .filter(value -> value instanceof String || value instanceof Boolean)
        .map(Object::toString);
  }

  private Optional<List<String>> names(String key) {
    return Optional.ofNullable(members.get(key)).map(Preset::names);
  }

  private static List<String> names(Value list) {
    return !list.isPresent() || list.raw().unwrapped().equals(List.of()) ? List.of() : list.list();
  }
}
