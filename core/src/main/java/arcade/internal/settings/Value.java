package arcade.internal.settings;

import static arcade.internal.Catalogue.message;

import arcade.kit.lists.KeptLists;
import arcade.spi.Fault;
import arcade.spi.Messages;
import arcade.spi.Setting;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import com.typesafe.config.ConfigList;
import com.typesafe.config.ConfigObject;
import com.typesafe.config.ConfigValue;
import com.typesafe.config.ConfigValueFactory;
import com.typesafe.config.ConfigValueType;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A setting's value or a whole section, with the key and the source that gave it. */
final class Value implements Setting {
  private final String key;
  private final ConfigValue value;
  private final Source source;

  Value(String key, ConfigValue value, Source source) {
    this.key = key;
    this.value = value;
    this.source = source;
  }

  /** A value that was typed, as a flag or an answer. */
  static Value typed(String key, String text, Source source) {
    return new Value(key, ConfigValueFactory.fromAnyRef(text), source);
  }

  /** A setting's default. */
  static Value standard(Declaration setting, Source commandLine) {
    return new Value(setting.keys().get(0), setting.standard(), commandLine.as(Source.Kind.DEFAULT))
        .of(setting);
  }

  String key() {
    return key;
  }

  ConfigValue raw() {
    return value;
  }

  Source source() {
    return source;
  }

  @Override
  public boolean isPresent() {
    return value.valueType() != ConfigValueType.NULL;
  }

  @Override
  public boolean isDefault() {
    return source.kind() == Source.Kind.DEFAULT;
  }

  @Override
  public boolean overrides(Setting other) {
    return other instanceof Value weaker && source.beats(weaker.source);
  }

  @Override
  public String text() {
    return withoutControls(written());
  }

  @Override
  public boolean isOn() {
    return switch (text().toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw fault(message("must-be.switch", text()));
    };
  }

  @Override
  public int number(int min, int max) {
    Integer number = Ints.tryParse(text().strip());
    if (number == null || number < min || number > max) {
      throw fault(message("must-be.number", text(), min, max));
    }
    return number;
  }

  @Override
  public <E extends Enum<E>> E choice(Class<E> choices) {
    List<String> names = new ArrayList<>();
    for (E choice : choices.getEnumConstants()) {
      String name = choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
      if (name.equalsIgnoreCase(text().strip())) {
        return choice;
      }
      names.add(name);
    }
    throw fault(message("must-be.choice", text(), String.join(", ", names)));
  }

  @Override
  public List<String> list() {
    List<String> items = new ArrayList<>();
    if (value instanceof ConfigList list) {
      items.addAll(items(list));
    } else {
      for (String item : written().strip().split(",|\r?\n", -1)) {
        items.add(withoutControls(item.strip()));
      }
    }
    if (items.isEmpty() || items.contains("")) {
      throw fault(message("value.empty-entry"));
    }
    return items;
  }

  @Override
  public List<String> texts(int count) {
    return Texts.each(isPresent() ? written() : "", count).stream()
        .map(this::withoutControls)
        .toList();
  }

  @Override
  public Path path() {
    if (text().isEmpty()) {
      throw fault(message("value.no-file"));
    }
    try {
      return source.resolve(text(), value);
    } catch (InvalidPathException e) {
      throw fault(message("must-be.path", text()));
    }
  }

  @Override
  public Path input() {
    Optional<Path> kept = new KeptLists(source.data()).find(text());
    Path path = path();
    // A form offers a kept list by its name, and keeps a file by its whole path.
    boolean meansFile = Files.isRegularFile(path) && source.kind() != Source.Kind.ANSWER;
    return meansFile ? path : kept.orElse(path);
  }

  @Override
  public Charset charset() {
    try {
      return Charset.forName(text());
    } catch (IllegalArgumentException e) {
      throw fault(message("must-be.encoding", text()));
    }
  }

  @Override
  public Map<String, Setting> members() {
    return Collections.unmodifiableMap(new TreeMap<>(entries()));
  }

  /** A section's members, in the order of their lines. */
  Map<String, Value> entries() {
    if (!(value instanceof ConfigObject object)) {
      throw fault("must be a section in braces.");
    }
    List<Map.Entry<String, ConfigValue>> sorted = new ArrayList<>(new TreeMap<>(object).entrySet());
    sorted.sort((a, b) -> a.getValue().origin().lineNumber() - b.getValue().origin().lineNumber());
    Map<String, Value> members = new LinkedHashMap<>();
    for (Map.Entry<String, ConfigValue> member : sorted) {
      members.put(member.getKey(), child(member.getKey(), member.getValue()));
    }
    return members;
  }

  /** The value at a dotted key, even a null. The library's own lookup would lose its origin. */
  Optional<Value> find(String path) {
    int dot = path.indexOf('.');
    String name = dot < 0 ? path : path.substring(0, dot);
    ConfigValue member = value instanceof ConfigObject object ? object.get(name) : null;
    if (member == null) {
      return Optional.empty();
    }
    Value child = child(name, member);
    return dot < 0 ? Optional.of(child) : child.find(path.substring(dot + 1));
  }

  /** The members of the section at a dotted key; none if there is no such section. */
  Map<String, Value> entriesAt(String path) {
    Optional<Value> section = find(path);
    return section.isPresent() && section.get().isSection() ? section.get().entries() : Map.of();
  }

  boolean isSection() {
    return value instanceof ConfigObject;
  }

  /** The comment above it, on one line. */
  String comment() {
    StringBuilder comment = new StringBuilder();
    for (String line : value.origin().comments()) {
      comment.append(line.strip()).append(' ');
    }
    return comment.toString().strip();
  }

  Value from(Source other) {
    return new Value(key, value, other);
  }

  /** What gives a setting the same value as a flag, in any working folder. */
  String asArgument(SettingType type) {
    if (!isPresent()) {
      return "";
    }
    if (type.kind() == SettingType.Kind.SWITCH) {
      return Boolean.toString(isOn());
    }
    boolean isFile =
        type.kind() == SettingType.Kind.FILE
            && type.listed().stream().noneMatch(text()::equalsIgnoreCase)
            && input().equals(path());
    return isFile ? path().toAbsolutePath() + (text().endsWith("/") ? "/" : "") : display();
  }

  private Value child(String name, ConfigValue member) {
    return new Value(key.isEmpty() ? name : key + "." + name, member, source);
  }

  private List<String> items(ConfigList list) {
    return list.stream().map(item -> new Value(key, item, source).text().strip()).toList();
  }

  @Override
  public Fault fault(String problem) {
    return new SettingFault(key.substring(key.lastIndexOf('.') + 1), location(), problem);
  }

  /**
   * This as a setting's value. An open section has the declared members too, and keeps its line,
   * which merging alone would lose. Names that the user didn't choose are in their language.
   */
  Value of(Declaration setting) {
    if (setting.isSection()) {
      return new Value(
          key, value.withFallback(setting.standard()).withOrigin(value.origin()), source);
    }
    if (setting.isRepeatable() && value instanceof ConfigList texts) {
      // The empty text at the end keeps a list of one from being parted at its commas.
      String lines = Texts.adding(Texts.joined(items(texts)), "");
      return new Value(
          key, ConfigValueFactory.fromAnyRef(lines).withOrigin(value.origin()), source);
    }
    if (setting.type().kind() == SettingType.Kind.NAMES
        && (isDefault() || source.kind() == Source.Kind.PRESET)
        && value.unwrapped() instanceof String names
        && !Messages.language().equals(Locale.ROOT)) {
      return typed(
          key,
          String.join(
              ",", UsualNames.translated(Splitter.on(',').trimResults().splitToList(names))),
          source);
    }
    return this;
  }

  String location() {
    return source.locate(key, value);
  }

  /** The value on one line, whatever its type. */
  String display() {
    return switch (value.valueType()) {
      case NULL -> "";
      case OBJECT -> String.join(",", members().keySet());
      case LIST -> String.join(",", list());
      case STRING, NUMBER, BOOLEAN -> written();
    };
  }

  /** Goes through the library, which remembers that a seed was written 007 and not 7. */
  private String written() {
    return switch (value.valueType()) {
      case NULL -> throw fault(message("value.missing"));
      case OBJECT, LIST -> throw fault("must be a single value, not a list or a section.");
      case STRING -> (String) value.unwrapped();
      case NUMBER, BOOLEAN -> value.atKey("it").getString("it");
    };
  }

  private String withoutControls(String text) {
    if (CharMatcher.javaIsoControl().matchesAnyOf(text)) {
      throw fault(
          source.file().isPresent() ? ConfigFile.BACKSLASH_ADVICE : message("value.control"));
    }
    if (source.isCommandLine() && text.indexOf('\uFFFD') >= 0) {
      throw fault(
          "Java couldn't read its accents in this locale ("
              + System.getProperty("native.encoding")
              + ").\nSet one that is UTF-8, as in LC_ALL=C.UTF-8, or use the start script.");
    }
    return text;
  }
}
