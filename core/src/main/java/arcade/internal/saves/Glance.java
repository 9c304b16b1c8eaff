package arcade.internal.saves;

import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Optional;

/**
 * The top of a saved game's file, which is read without its deal or its moves.
 *
 * @param leadsOn whether it is over, and offers the next game of a series
 */
record Glance(
    Path file, String game, Instant updated, boolean isOver, boolean leadsOn, String seed) {
  /** Empty for a file that can't be read so far. */
  static Optional<Glance> at(Path file) {
    String game = "";
    Instant updated = Instant.EPOCH;
    boolean isOver = false;
    boolean leadsOn = false;
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try (JsonReader json = new JsonReader(Files.newBufferedReader(file))) {
      json.beginObject();
      while (true) {
        switch (json.nextName()) {
          case "game" -> game = json.nextString();
          case "updated" -> updated = Instant.parse(json.nextString());
          case "leadsOn" -> leadsOn = json.nextBoolean();
          case "setup" -> json.beginObject();
          case "seed" -> {
            return Optional.of(new Glance(file, game, updated, isOver, leadsOn, json.nextString()));
          }
          case "outcome" -> {
            isOver = true;
            json.skipValue();
          }
          default -> json.skipValue();
        }
      }
    } catch (IOException | IllegalStateException | DateTimeException damaged) {
      return Optional.empty();
    }
  }
}
