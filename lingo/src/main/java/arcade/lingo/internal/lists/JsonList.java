package arcade.lingo.internal.lists;

import arcade.spi.Fault;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads a list in JSON: arrays of words, records with a word in each, or words as keys. */
final class JsonList {
  private final JsonReader json;
  private final WordCollector values;
  private final WordCollector keys;
  private final Optional<String> field;

  private JsonList(Reader text, Supplier<WordCollector> collectors, Optional<String> field) {
    this.field = field;
    json = new JsonReader(text);
    json.setStrictness(Strictness.LENIENT);
    values = collectors.get();
    keys = collectors.get();
  }

  static WordList read(Reader text, Supplier<WordCollector> collectors, Optional<String> field)
      throws IOException {
    JsonList list = new JsonList(text, collectors, field);
    try {
      while (list.json.peek() != JsonToken.END_DOCUMENT) {
        list.value(false);
      }
    } catch (MalformedJsonException | EOFException e) {
      throw new Fault(
          "it isn't valid JSON"
              + list.json.toString().replaceAll("^JsonReader| path .*", "")
              + ".");
    }
    return list.values.isEmpty()
        ? list.keys.toList(List.of("The keys of the JSON object were read as the words."))
        : list.values.toList(List.of());
  }

  private void value(boolean inArray) throws IOException {
    switch (json.peek()) {
      case STRING -> values.add(json.nextString().strip());
      case BEGIN_ARRAY -> {
        json.beginArray();
        while (json.hasNext()) {
          value(true);
        }
        json.endArray();
      }
      case BEGIN_OBJECT -> object(inArray);
      default -> json.skipValue();
    }
  }

  /** A record gives only its word; any other object gives its arrays, or failing that its keys. */
  private void object(boolean isRecord) throws IOException {
    json.beginObject();
    while (json.hasNext()) {
      String name = json.nextName();
      keys.add(name);
      boolean isOurs = field.map(name::equalsIgnoreCase).orElseGet(() -> ListTop.namesWords(name));
      if (isRecord ? isOurs : json.peek() == JsonToken.BEGIN_ARRAY) {
        value(false);
      } else {
        json.skipValue();
      }
    }
    json.endObject();
  }
}
