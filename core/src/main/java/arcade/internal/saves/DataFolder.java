package arcade.internal.saves;

import arcade.internal.frontend.Environment;
import com.google.common.primitives.Longs;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Where the arcade keeps a user's things. Nothing here is created until it is needed. */
public record DataFolder(Path root) {
  /** The user's own. */
  public static DataFolder of(Environment environment) {
    return new DataFolder(environment.dataFolder());
  }

  /** The folder of plugin jars. */
  public Path plugins() {
    return root.resolve("plugins");
  }

  /** The file for the trace of the latest bug. */
  public Path trace() {
    return root.resolve("last-failure.txt");
  }

  /** Deletes the drafts of processes that died while they saved. A draft's name holds its pid. */
  void clearDrafts() {
    for (Path folder : List.of(games(), attachments())) {
      try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, "*.*.tmp")) {
        for (Path draft : drafts) {
          Long pid = Longs.tryParse(draft.toString().replaceAll(".*\\.(\\d+)\\.tmp", "$1"));
          if (pid != null && ProcessHandle.of(pid).isEmpty()) {
            Files.deleteIfExists(draft);
          }
        }
      } catch (IOException ignored) {
        // There is no such folder yet, or it is read-only, which the save itself will report.
      }
    }
  }

  Path games() {
    return root.resolve("games");
  }

  Path attachments() {
    return root.resolve("attachments");
  }

  Path lock() {
    return root.resolve("games.lock");
  }
}
