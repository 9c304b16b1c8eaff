package arcade.internal.plugins;

import arcade.internal.settings.Declaration;
import arcade.internal.settings.Section;
import arcade.spi.Fault;
import arcade.spi.Plugin;
import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** The installed games, in the order of the menu. */
public final class Catalog {
  private static final String REFERENCE = "reference.conf";

  /** The flags that the host has besides its settings. */
  private static final Set<String> HOST_FLAGS =
      Set.of("config", "plugins", "help", "version", "preset");

  private final Map<String, InstalledGame> games = new LinkedHashMap<>();
  private final List<String> problems = new ArrayList<>();
  private final Set<Path> folders = new HashSet<>();
  private final Set<String> reservedIds;
  private final Section host;

  /**
   * A catalog of the plugins on the class path. One that keeps its {@code reference.conf} beside
   * its class has it parsed only when it is wanted, and may keep {@code commands.conf} and {@code
   * presets.conf} apart there.
   *
   * @param reservedIds the host's own words, which no game may take
   */
  public Catalog(List<Plugin> builtIn, Set<String> reservedIds) {
    this.reservedIds = reservedIds;
    Config reference = ConfigFactory.parseResources(REFERENCE).resolve();
    host = Section.host(reference);
    for (Plugin plugin : builtIn) {
      Section section =
          Section.game(
              plugin.id(),
              part ->
                  besideItsClass(plugin, part)
                      .or(() -> besideItsClass(plugin, Section.SETTINGS))
                      .orElse(reference),
              host);
      add(plugin, section, plugin.getClass().getName());
    }
  }

  private static Optional<Config> besideItsClass(Plugin plugin, String part) {
    return Optional.of(ConfigFactory.parseResources(plugin.getClass(), part + ".conf"))
        .filter(own -> !own.isEmpty());
  }

  /** The plugins that were packaged with the host. */
  public static List<Plugin> onClassPath() {
    List<Plugin> plugins = new ArrayList<>();
    for (Plugin plugin : ServiceLoader.load(Plugin.class)) {
      plugins.add(plugin);
    }
    return plugins;
  }

  /**
   * Adds the games in the jars of a folder that the user named, and of the usual one if it exists.
   * A jar that can't be used becomes one of the problems.
   */
  public void addJars(Optional<Path> named, Path usual) {
    if (named.isPresent()) {
      if (!Files.isDirectory(named.get()) || named.get().toString().isEmpty()) {
        throw new Fault("--plugins: " + named.get() + " is not a folder.");
      }
      addJars(named.get());
    }
    if (Files.isDirectory(usual)) {
      addJars(usual);
    }
  }

  private void addJars(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      if (folders.add(folder.toRealPath())) {
        files.filter(file -> file.toString().endsWith(".jar")).sorted().forEach(this::addJar);
      }
    } catch (IOException e) {
      problems.add(new Fault("read the plugins in", folder, e).getMessage());
    }
  }

  /** The host's own settings. */
  public Section hostSection() {
    return host;
  }

  /** The host's section and every game's. */
  public List<Section> sections() {
    List<Section> sections = new ArrayList<>(List.of(host));
    for (InstalledGame game : games.values()) {
      sections.add(game.section());
    }
    return sections;
  }

  /** Every game that can be played. */
  public List<InstalledGame> games() {
    return List.copyOf(games.values());
  }

  /** The game with an id, in any letter case. */
  public Optional<InstalledGame> find(String id) {
    return Optional.ofNullable(games.get(id.toLowerCase(Locale.ROOT)));
  }

  /** A line for each plugin that was left out. */
  public List<String> problems() {
    return List.copyOf(problems);
  }

  /** Each jar has its own class loader, so that a failure can be traced to its file. */
  private void addJar(Path jar) {
    try {
      new JarFile(jar.toFile()).close(); // A class loader would pass over a broken jar in silence.
      URLClassLoader loader =
          new URLClassLoader(
              jar.toString(),
              new URL[] {jar.toUri().toURL()},
              Thread.currentThread().getContextClassLoader());
      URL declared = loader.findResource(REFERENCE);
      Config reference =
          declared == null ? ConfigFactory.empty() : ConfigFactory.parseURL(declared).resolve();
      List<ServiceLoader.Provider<Plugin>> own =
          ServiceLoader.load(Plugin.class, loader).stream()
              .filter(provider -> provider.type().getClassLoader() == loader)
              .toList();
      if (own.isEmpty()) {
        throw new Fault(
            "it names no new game in META-INF/services/" + Plugin.class.getName() + ".");
      }
      for (ServiceLoader.Provider<Plugin> provider : own) {
        Plugin plugin = provider.get();
        Section section = Section.game(plugin.id(), part -> reference, host);
        section.allDeclarations().forEach(this::refuseHostFlag);
        add(plugin, section, jar.toString());
      }
    } catch (IOException | RuntimeException | Error e) {
      problems.add("The plugin " + jar + " is left out: " + Guard.describe(e));
    }
  }

  private void refuseHostFlag(Declaration setting) {
    boolean isHosts =
        host.declaration(setting.name()).isPresent() || HOST_FLAGS.contains(setting.name());
    if (isHosts && !setting.isInherited()) {
      throw new Fault(
          "its setting "
              + setting.flagKey()
              + " has the name of the arcade's --"
              + setting.name()
              + ".");
    }
  }

  private void add(Plugin plugin, Section section, String origin) {
    String id = plugin.id();
    if (!id.matches("[a-z][a-z0-9-]*")) {
      throw new Fault("its id, " + id + ", must be lower-case letters, digits and hyphens.");
    }
    if (games.containsKey(id) || reservedIds.contains(id) || id.equals(host.key())) {
      throw new Fault("its id, " + id + ", is already taken.");
    }
    games.put(id, new InstalledGame(plugin, section, origin));
  }
}
