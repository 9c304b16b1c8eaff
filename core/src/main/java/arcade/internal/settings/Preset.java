package arcade.internal.settings;

import static java.util.stream.Collectors.toCollection;

import arcade.spi.Dialog;
import com.typesafe.config.ConfigValueFactory;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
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

  private static final String GROUP = "group";
  private static final String LISTED = "listed";

  /** Its own keys that list settings. */
  private static final List<String> LISTS = List.of(ASK, FORM, MORE);

  private final String name;
  private final Map<String, Node> members = new LinkedHashMap<>();

  private Preset(String name) {
    this.name = name;
  }

  /** A section's own presets, which help can list whatever the config file holds. */
  public static List<Preset> declaredBy(Section section) {
    return of(section, List.of());
  }

  /** The preset that a game's own form amounts to. */
  public static Preset of(Dialog.Form form) {
    Map<String, Object> keys = new HashMap<>(form.values());
    keys.putAll(Map.of(FORM, form.fields(), MORE, form.more()));
    Preset preset = new Preset(form.name());
    preset.members.putAll(Node.builtIn(form.name(), ConfigValueFactory.fromMap(keys)).members());
    return preset;
  }

  /**
   * A section's own presets, and those that the user's trees add or amend, of which the later wins.
   */
  static List<Preset> of(Section section, List<Node> trees) {
    Map<String, Preset> presets = new LinkedHashMap<>();
    amend(presets, section.presets());
    trees.forEach(tree -> amend(presets, tree.membersAt(section.key() + "." + Section.PRESETS)));
    return List.copyOf(presets.values());
  }

  private static void amend(Map<String, Preset> presets, Map<String, Node> by) {
    by.forEach(
        (name, definition) -> {
          Preset preset = presets.computeIfAbsent(name, Preset::new);
          if (definition.isSection()) {
            preset.members.putAll(definition.members());
          }
        });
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

  /** Whether the menu has a line for it. One that has none is reached by name. */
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

  /**
   * The settings for which {@code --preset} opens the form on a terminal, unless flags give them.
   */
  public List<String> asked() {
    return names(ASK).orElse(List.of());
  }

  /** Whether the user has written a setting into it. */
  public boolean hasUsers(String setting) {
    return find(setting).filter(node -> node.kind() != Origin.Kind.BUILT_IN).isPresent();
  }

  /**
   * Its values for some settings.
   *
   * @throws arcade.spi.Fault if it names a setting that there is not
   */
  Map<String, Given> layer(Layers settings) {
    check(
        settings.declarations().stream()
            .map(Declaration::name)
            .collect(toCollection(LinkedHashSet::new)));
    return settings.flattened(setting -> find(setting.name()));
  }

  private void check(Set<String> settings) {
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
  private Optional<Node> find(String setting) {
    return setting.equals(TITLE) ? Optional.empty() : Optional.ofNullable(members.get(setting));
  }

  private static void refuseUnless(Set<String> settings, String setting, Node list) {
    if (!settings.contains(setting)) {
      throw list.origin()
          .fault(setting + " is no setting." + Suggestion.or("See --help.", setting, "", settings));
    }
  }

  /** What the menu needs of a key never fails, so that one faulty preset stops no other. */
  private Optional<String> word(String key) {
    return Optional.ofNullable(members.get(key))
        .map(value -> value.value().unwrapped())
        .filter(value -> value instanceof String || value instanceof Boolean)
        .map(Object::toString);
  }

  private Optional<List<String>> names(String key) {
    return Optional.ofNullable(members.get(key)).map(Preset::names);
  }

  private static List<String> names(Node list) {
    return list.given().display().isEmpty() ? List.of() : list.setting().list();
  }
}
