package arcade.internal.settings;

import com.google.common.collect.Lists;
import com.typesafe.config.ConfigObject;
import com.typesafe.config.ConfigValueType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A named way to play a game: some settings, and some to ask for. */
public final class Preset {
  static final String TITLE = "title";
  static final String ASK = "ask";

  private final String name;
  private final Section game;
  private final List<Value> definitions;

  /** A preset from its definitions, strongest first: a user's can amend the game's own. */
  private Preset(String name, Section game, List<Value> definitions) {
    this.name = name;
    this.game = game;
    this.definitions = definitions;
  }

  /** The game's own presets, and then those that the layers add or amend. */
  static List<Preset> of(Section game, Source declared, List<Layer> layers) {
    String key = game.key() + "." + Section.PRESETS;
    Map<String, List<Value>> definitions = new LinkedHashMap<>();
    collect(definitions, key, game.presets(), declared);
    for (Layer layer : Lists.reverse(layers)) {
      collect(definitions, key, ConfigTrees.objectAt(layer.root(), key), layer.source());
    }
    List<Preset> presets = new ArrayList<>();
    definitions.forEach((name, values) -> presets.add(new Preset(name, game, values)));
    return presets;
  }

  /** The game's own presets, for help, which works whatever the config file holds. */
  public static List<Preset> declaredBy(Section game) {
    return of(
        game,
        new Source(Source.Kind.PRESET, Optional.empty(), Path.of(""), Path.of("")),
        List.of());
  }

  private static void collect(
      Map<String, List<Value>> definitions, String key, ConfigObject presets, Source source) {
    for (String name : ConfigTrees.namesInOrder(presets)) {
      Value definition =
          new Value(
              key + "." + name, ConfigTrees.member(presets, name), source.as(Source.Kind.PRESET));
      definitions.computeIfAbsent(name, unused -> new ArrayList<>()).add(0, definition);
    }
  }

  /** Its key, which {@code --preset} and the menu take. */
  public String name() {
    return name;
  }

  /** Its line in the menu. */
  public String title() {
    return find(TITLE)
        .filter(title -> title.value().valueType() == ConfigValueType.STRING)
        .map(Value::display)
        .orElse(name);
  }

  /** The settings to ask for. */
  public List<Declaration> questions() {
    List<Declaration> questions = new ArrayList<>();
    Optional<Value> ask = find(ASK).filter(Value::isPresent);
    if (ask.isPresent() && !ask.get().value().unwrapped().equals(List.of())) {
      for (String asked : ask.get().list()) {
        Optional<Declaration> question = game.declaration(asked);
        if (question.isEmpty()) {
          throw ask.get()
              .fault(
                  asked
                      + " is no setting."
                      + Suggestion.or("See --help.", asked, "", game.names()));
        }
        questions.add(question.get());
      }
    }
    return questions;
  }

  Optional<Value> find(String setting) {
    for (Value definition : definitions) {
      if (definition.value() instanceof ConfigObject object && object.containsKey(setting)) {
        return Optional.ofNullable(definition.entries().get(setting));
      }
    }
    return Optional.empty();
  }
}
