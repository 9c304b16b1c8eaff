package arcade.internal.settings;

import arcade.spi.Fault;
import arcade.spi.Setting;
import com.google.common.base.CharMatcher;
import com.google.common.primitives.Ints;
import com.typesafe.config.ConfigList;
import com.typesafe.config.ConfigObject;
import com.typesafe.config.ConfigValue;
import com.typesafe.config.ConfigValueType;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** A setting's value, with the key and the source that gave it. */
record Value(String key, ConfigValue value, Source source) implements Setting {
  @Override
  public boolean isPresent() {
    return value.valueType() != ConfigValueType.NULL;
  }

  @Override
  public boolean isDefault() {
    return source.kind() == Source.Kind.DEFAULT;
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
      default -> throw mustBe("true or false");
    };
  }

  @Override
  public int number(int min, int max) {
    Integer number = Ints.tryParse(text().strip());
    if (number == null || number < min || number > max) {
      throw mustBe("a whole number from " + min + " to " + max);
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
    throw mustBe("one of " + String.join(", ", names));
  }

  @Override
  public List<String> list() {
    List<String> items = new ArrayList<>();
    if (value instanceof ConfigList list) {
      for (ConfigValue item : list) {
        items.add(new Value(key, item, source).text().strip());
      }
    } else {
      for (String item : written().strip().split(",|\r?\n", -1)) {
        items.add(withoutControls(item.strip()));
      }
    }
    if (items.isEmpty() || items.contains("")) {
      throw fault("the list has an empty entry.");
    }
    return items;
  }

  @Override
  public Path path() {
    if (text().isEmpty()) {
      throw fault("needs the name of a file.");
    }
    try {
      return source.resolve(text(), value);
    } catch (InvalidPathException e) {
      throw mustBe("a path that this system can name");
    }
  }

  @Override
  public Charset charset() {
    try {
      return Charset.forName(text());
    } catch (IllegalArgumentException e) {
      throw mustBe("an encoding such as UTF-8, UTF-16 or windows-1252");
    }
  }

  @Override
  public Map<String, Setting> members() {
    return Collections.unmodifiableMap(entries());
  }

  Map<String, Value> entries() {
    if (!(value instanceof ConfigObject object)) {
      throw fault("must be a section in braces.");
    }
    Map<String, Value> members = new TreeMap<>();
    object.forEach(
        (name, member) -> members.put(name, new Value(key + "." + name, member, source)));
    return members;
  }

  @Override
  public Fault fault(String problem) {
    return new SettingFault(location() + ": " + problem, source.kind() == Source.Kind.ANSWER);
  }

  /** This object with the default members too. Merging alone would lose its line. */
  Value addedTo(ConfigValue defaults) {
    return new Value(key, value.withFallback(defaults).withOrigin(value.origin()), source);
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
      case NULL -> throw fault("needs a value.");
      case OBJECT, LIST -> throw fault("must be a single value, not a list or a section.");
      case STRING -> (String) value.unwrapped();
      case NUMBER, BOOLEAN -> value.atKey("it").getString("it");
    };
  }

  private String withoutControls(String text) {
    if (CharMatcher.javaIsoControl().matchesAnyOf(text)) {
      throw fault(
          source.file().isPresent()
              ? "a single backslash starts an escape here.\n"
                  + "Write a Windows path with forward slashes, as in \"C:/lists/words.txt\", or"
                  + " double each backslash."
              : "control characters can't be used.");
    }
    return text;
  }

  private Fault mustBe(String what) {
    return fault("must be " + what + ", not \"" + text() + "\".");
  }
}
