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
import java.util.function.Supplier;

/** Reads a list in JSON: arrays of words, records with a word in each, or words as keys. */
final class JsonList {
  private final JsonReader json;
  private final Harvest values;
  private final Harvest keys;

  private JsonList(Reader text, Supplier<Harvest> harvests) {
    json = new JsonReader(text);
    json.setStrictness(Strictness.LENIENT);
    values = harvests.get();
    keys = harvests.get();
  }

  static WordList read(Reader text, Supplier<Harvest> harvests) throws IOException {
    JsonList list = new JsonList(text, harvests);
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
      if (isRecord ? Preamble.namesWords(name) : json.peek() == JsonToken.BEGIN_ARRAY) {
        value(false);
      } else {
        json.skipValue();
      }
    }
    json.endObject();
  }
}
