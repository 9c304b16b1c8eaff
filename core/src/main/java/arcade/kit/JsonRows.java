package arcade.kit;

import static arcade.kit.Catalogue.message;

import arcade.spi.Fault;
import com.google.common.collect.AbstractIterator;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a JSON list: its arrays' strings, records and inner arrays, or else its keys with
 * their values.
 */
final class JsonRows extends AbstractIterator<Row> {
  /** An object with so many keys before any array is itself the list. */
  private static final int MOST_KEYS_BEFORE_AN_ARRAY = 200;

  private static final int MOST_CELLS = 100;

  private final JsonReader json;
  private final List<String> headings = new ArrayList<>();
  private final Deque<List<String>> keys = new ArrayDeque<>();
  private int arrays;
  private boolean hasArray;
  private int count;

  JsonRows(Reader text) {
    json = new JsonReader(text);
    json.setStrictness(Strictness.LENIENT);
  }

  /** The names in the records that have been read. */
  List<String> headings() {
    return headings;
  }

  @Override
  protected @Nullable Row computeNext() {
    try {
      List<String> cells = List.of();
      while (cells.isEmpty() && json.peek() != JsonToken.END_DOCUMENT) {
        cells = step();
      }
      cells = cells.isEmpty() && !keys.isEmpty() ? keys.remove() : cells;
      return cells.isEmpty() ? endOfData() : new Row(++count, cells, false);
    } catch (MalformedJsonException | EOFException e) {
      throw new Fault(message("file.json", json.toString().replaceAll(".* line (\\d+) .*", "$1")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads a little further, and gives the row that this completes, if any. */
  private List<String> step() throws IOException {
    switch (json.peek()) {
      case BEGIN_ARRAY -> {
        json.beginArray();
        hasArray = true;
        keys.clear();
        return ++arrays == 1 ? List.of() : innerArray();
      }
      case END_ARRAY -> {
        json.endArray();
        arrays--;
      }
      case BEGIN_OBJECT -> {
        json.beginObject();
        return arrays == 0 ? List.of() : record();
      }
      case END_OBJECT -> json.endObject();
      case NAME -> {
        String name = json.nextName();
        String value = isText() ? json.nextString().strip() : "";
        keys.addAll(hasArray ? List.of() : List.of(List.of(name, value)));
        return keys.size() > MOST_KEYS_BEFORE_AN_ARRAY ? keys.remove() : List.of();
      }
      case STRING, NUMBER -> {
        return List.of(json.nextString().strip());
      }
      default -> json.skipValue();
    }
    return List.of();
  }

  private List<String> innerArray() throws IOException {
    List<String> cells = new ArrayList<>();
    while (isText() && cells.size() < MOST_CELLS) {
      cells.add(json.nextString().strip());
    }
    return cells;
  }

  /** A record's cells. One that holds an array of entries is only a wrapping round them. */
  private List<String> record() throws IOException {
    Map<String, String> fields = new HashMap<>();
    while (json.hasNext()) {
      String name = json.nextName();
      if (json.peek() == JsonToken.BEGIN_ARRAY && name.matches("(?i)words|items|entries")) {
        json.beginArray();
        arrays++;
        return List.of();
      } else if (isText()) {
        headings.addAll(
            headings.contains(name) || headings.size() == MOST_CELLS ? List.of() : List.of(name));
        fields.put(name, json.nextString().strip());
      } else {
        json.skipValue();
      }
    }
    json.endObject();
    return headings.stream().map(name -> fields.getOrDefault(name, "")).toList();
  }

  private boolean isText() throws IOException {
    return json.peek() == JsonToken.STRING || json.peek() == JsonToken.NUMBER;
  }
}
