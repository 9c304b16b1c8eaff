package arcade.internal.plugins;

import static java.util.Objects.requireNonNull;

import arcade.internal.settings.Preset;
import arcade.internal.settings.Section;
import arcade.spi.Game;
import arcade.spi.Messages;
import arcade.spi.Plugin;
import arcade.spi.Tool;
import com.google.common.base.Suppliers;
import com.google.common.reflect.TypeToken;
import com.google.inject.Injector;
import com.google.inject.Provider;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A plugin and what it declares. It is wired once, when it is first wanted. */
public final class InstalledGame {
  private final Plugin plugin;
  private final String title;
  private final Section section;
  private final String origin;
  private final Supplier<Injector> injector = Suppliers.memoize(this::wire);
  private final Supplier<Game<?>> rules =
      Suppliers.memoize(() -> blamed(() -> injector.get().getInstance(Game.class)));

  private final Map<Class<? extends Tool>, Provider<? extends Tool>> tools = new HashMap<>();

  /** A game from a jar or a class, which {@code origin} names for messages. */
  InstalledGame(Plugin plugin, Section section, String origin) {
    this.plugin = plugin;
    this.section = section;
    this.origin = origin;
    title = requireNonNull(plugin.title(), "it has no title");
  }

  /** Its command and config section. */
  public String id() {
    return section.key();
  }

  /** Its name in the menu. */
  public String title() {
    return title;
  }

  /** The name of one of its presets. */
  public String title(Preset preset) {
    return preset
        .title()
        .or(() -> messages().find("preset." + preset.name()))
        .orElse(preset.name());
  }

  /** What it declares. */
  public Section section() {
    return section;
  }

  /** Its rules, which are only ever handed the deals that they made. */
  @SuppressWarnings("unchecked")
  public Game<Record> rules() {
    return (Game<Record>) rules.get();
  }

  /** The class of its deals. */
  public Class<? extends Record> dealType() {
    return TypeToken.of(rules().getClass())
        .resolveType(Game.class.getTypeParameters()[0])
        .getRawType()
        .asSubclass(Record.class);
  }

  /** Its catalogue, which may be empty. */
  public Messages messages() {
    return plugin.messages();
  }

  /** What it is, in a line. */
  public String summary() {
    return messages().find("about").orElseGet(section::summary);
  }

  /** Its own commands. */
  public List<GameTool> tools() {
    return section.commands().keySet().stream().map(name -> new GameTool(this, name)).toList();
  }

  Class<? extends Tool> toolType(String name) {
    return blamed(
        () ->
            requireNonNull(
                plugin.tools().get(name), "it declares a command but has no tool: " + name));
  }

  /** A tool is wired only once it is wanted, so that a game starts without it. */
  Tool newTool(String name) {
    return blamed(
        () ->
            tools
                .computeIfAbsent(
                    toolType(name),
                    type ->
                        injector
                            .get()
                            .createChildInjector(binder -> binder.bind(type))
                            .getProvider(type))
                .get());
  }

  String origin() {
    return origin;
  }

  /** Whether a frame of a stack is in the plugin's own code. */
  boolean owns(StackTraceElement frame) {
    return origin.equals(frame.getClassLoaderName())
        || frame.getClassName().startsWith(plugin.getClass().getPackageName() + ".");
  }

  private Injector wire() {
    return Wiring.injector(plugin.module());
  }

  /** A fault in wiring is the plugin's, though none of its code may be running. */
  private <T> T blamed(Supplier<T> wiring) {
    try {
      return wiring.get();
    } catch (RuntimeException | LinkageError e) {
      throw new GameFailure(this, e);
    }
  }
}
