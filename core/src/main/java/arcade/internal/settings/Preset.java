package arcade.internal.settings;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A named way to play a game or to run a tool: some settings, and some to ask for. */
public final class Preset {
  private static final String TITLE = "title";
  private static final String ASK = "ask";
  private static final String ASK_ON_TERMINAL = "ask-on-terminal";
  private static final String RANK = "rank";
  private static final String FORM = "form";
  private static final String MORE = "more";
  private static final String FORM_OFF = "form-off";
  private static final String HOME_ONLY = "home-only";
  private static final String LISTED = "listed";

  /** A preset's own keys, besides its game's settings. */
  private static final List<String> KEYS =
      List.of(TITLE, ASK, ASK_ON_TERMINAL, RANK, FORM, MORE, FORM_OFF, HOME_ONLY, LISTED);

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
    Value title = members.get(TITLE);
    return title != null && title.raw().unwrapped() instanceof String text
        ? Optional.of(text)
        : Optional.empty();
  }

  /** The settings that its form shows first, if it names them. */
  public Optional<List<String>> form() {
    return Optional.ofNullable(members.get(FORM)).map(Preset::names);
  }

  /** The settings behind its form's "More", if it names them. */
  public Optional<List<String>> more() {
    return Optional.ofNullable(members.get(MORE)).map(Preset::names);
  }

  /** The switches that its form starts with off, though flags and pipes get their defaults. */
  public List<String> offInForm() {
    return Optional.ofNullable(members.get(FORM_OFF)).map(Value::list).orElse(List.of());
  }

  /** Whether the numbered menus, which scripts rely on, have a line for it. */
  public boolean isNumbered() {
    return isListed() && Optional.ofNullable(members.get(HOME_ONLY)).filter(Value::isOn).isEmpty();
  }

  /** Whether any menu has a line for it. One that has none is reached from another screen. */
  public boolean isListed() {
    return Optional.ofNullable(members.get(LISTED)).map(Value::isOn).orElse(true);
  }

  /** Whether it is the game of the day. */
  public boolean isDaily() {
    return find("daily").filter(Value::isOn).isPresent();
  }

  /** Presets are numbered by rank, so one that a later release adds takes no other's number. */
  public int rank() {
    Value rank = members.get(RANK);
    return rank != null && rank.raw().unwrapped() instanceof Integer number ? number : 0;
  }

  /**
   * The settings that {@code --preset} opens the form for on a terminal, unless flags give them
   * all.
   */
  public List<String> asked() {
    return Stream.of(ASK, ASK_ON_TERMINAL)
        .flatMap(key -> Stream.ofNullable(members.get(key)))
        .flatMap(list -> names(list).stream())
        .toList();
  }

  /** Refuses a key, or a name in one of its lists, that is none of these settings. */
  void check(Set<String> settings) {
    List<String> keys = Stream.concat(settings.stream(), KEYS.stream()).toList();
    members.forEach((key, value) -> KeyCheck.refuseUnless(keys, key, value));
    for (String key : List.of(ASK, ASK_ON_TERMINAL, FORM, MORE, FORM_OFF)) {
      Value list = members.get(key);
      for (String setting : list == null ? List.<String>of() : names(list)) {
        if (!settings.contains(setting)) {
          throw requireNonNull(list)
              .fault(
                  setting
                      + " is no setting."
                      + Suggestion.or("See --help.", setting, "", settings));
        }
      }
    }
  }

  /** Its value for a setting. Its own title is none, though a tool may have such a setting. */
  Optional<Value> find(String setting) {
    return setting.equals(TITLE) ? Optional.empty() : Optional.ofNullable(members.get(setting));
  }

  private static List<String> names(Value list) {
    return !list.isPresent() || list.raw().unwrapped().equals(List.of()) ? List.of() : list.list();
  }
}
