package arcade.testing.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arcade.internal.cli.Host;
import arcade.internal.frontend.Environment;
import arcade.internal.terminal.Terminal;
import arcade.spi.Plugin;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs the real host in this process, inside one folder and at a fixed time. */
public final class TestArcade {
  private final Host host;
  private final Path folder;
  private final Map<String, String> variables = new HashMap<>();
  private final Properties properties = new Properties();
  private ZonedDateTime now = ZonedDateTime.of(2030, 1, 2, 3, 4, 0, 0, ZoneOffset.UTC);
  private Optional<Terminal.Size> window = Optional.empty();
  private List<Object> script = List.of();

  /** An arcade whose working folder and home are this folder, with its data in {@code data}. */
  public TestArcade(Host host, Path folder) {
    this.host = host;
    this.folder = folder;
    variables.put("HOME", folder.toString());
    variables.put("ARCADE_DATA", "data");
    variables.put("BROWSER", "no-browser-in-a-test");
  }

  /** An arcade of one game, as in that game's own jar. */
  public static TestArcade alone(Plugin plugin, Path folder) {
    return new TestArcade(Host.alone(plugin), folder);
  }

  /** Makes input and output a terminal from now on. */
  public TestArcade onTerminal() {
    return onTerminal(80, 24);
  }

  /** Makes input and output a terminal of this size from now on. */
  public TestArcade onTerminal(int width, int height) {
    window = Optional.of(new Terminal.Size(width, height));
    return this;
  }

  /** Makes input and output a pipe again. */
  public TestArcade inAPipe() {
    window = Optional.empty();
    return this;
  }

  /** Sets the time and the zone, as in {@code 2030-12-31T23:00+01:00}. */
  public TestArcade at(String time) {
    now = ZonedDateTime.parse(time);
    return this;
  }

  /** Sets an environment variable from now on. */
  public TestArcade variable(String name, String value) {
    variables.put(name, value);
    return this;
  }

  /** Sets a system property from now on. */
  public TestArcade property(String name, String value) {
    properties.setProperty(name, value);
    return this;
  }

  /** Gives the lines of input for the next run. */
  public TestArcade typing(String... lines) {
    return pressing(Stream.of(lines).map(line -> line + "\n").toArray());
  }

  /** Gives the next run's keys, silences and resizes, as {@link ScriptedTerminal} takes them. */
  public TestArcade pressing(Object... steps) {
    script = List.of(steps);
    return this;
  }

  /** Writes a file in the working folder. */
  public TestArcade file(String name, String text) {
    return file(name, text.getBytes(UTF_8));
  }

  /** Writes a file in the working folder, byte for byte. */
  public TestArcade file(String name, byte[] bytes) {
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.write(folder.resolve(name), bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  /** Writes a saved game's attachment where releases have put it, without asking today's store. */
  public TestArcade attachment(String text) {
    return file("data/attachments/" + Hashing.sha256().hashString(text, UTF_8) + ".txt", text);
  }

  /** Writes the config file. */
  public TestArcade config(String text) {
    return file("conf/application.conf", text);
  }

  /** Runs a command line, a minute after the last. */
  public Run run(String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = host.run(environment(out, err), List.of(arguments));
    script = List.of();
    now = now.plusMinutes(1);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /**
   * Runs a command line for a user who reads before each answer. Both outputs are in {@link
   * Run#out}.
   *
   * @param user takes what was written since the last answer, and gives keys, or none to leave
   */
  public Run converse(Function<String, Optional<String>> user, String... arguments) {
    ByteArrayOutputStream unread = new ByteArrayOutputStream();
    StringBuilder read = new StringBuilder();
    Iterator<String> answers =
        new AbstractIterator<>() {
          @Override
          protected String computeNext() {
            String news = unread.toString(UTF_8);
            unread.reset();
            read.append(news);
            return user.apply(news).orElseGet(this::endOfData);
          }
        };
    script = List.of(answers);
    int status = host.run(environment(piped(answers), unread, unread), List.of(arguments));
    script = List.of();
    now = now.plusMinutes(1);
    return new Run(status, read + unread.toString(UTF_8), "");
  }

  /** The stream opens its first part at once, so that one is empty. */
  private static InputStream piped(Iterator<String> answers) {
    Iterator<String> parts = Iterators.concat(List.of("").iterator(), answers);
    return new SequenceInputStream(
        Iterators.asEnumeration(
            Iterators.transform(parts, part -> new ByteArrayInputStream(part.getBytes(UTF_8)))));
  }

  /** The files of the saved games. */
  public List<Path> savedFiles() {
    File[] files = folder.resolve("data/games").toFile().listFiles();
    return files == null ? List.of() : Stream.of(files).map(File::toPath).sorted().toList();
  }

  /** The id of the only saved game. */
  public String savedId() {
    return Iterables.getOnlyElement(savedFiles()).getFileName().toString().replace(".json", "");
  }

  /** An environment whose output goes nowhere. */
  public Environment environment() {
    return environment(OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
  }

  /** An environment with these outputs. */
  public Environment environment(OutputStream out, OutputStream err) {
    String typed =
        script.stream().filter(String.class::isInstance).map(Object::toString).collect(joining());
    return environment(new ByteArrayInputStream(typed.getBytes(UTF_8)), out, err);
  }

  private Environment environment(InputStream in, OutputStream out, OutputStream err) {
    return new Environment(
        in,
        out,
        err,
        window.map(size -> () -> new ScriptedTerminal(script, size, out)),
        variables,
        properties,
        folder,
        () -> now);
  }

  /** The text of a resource beside a test class. */
  public static String resource(Class<?> test, String name) {
    try {
      return Resources.toString(Resources.getResource(test, name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
