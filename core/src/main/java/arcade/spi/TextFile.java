package arcade.spi;

import static arcade.spi.Messages.message;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;

/** Reads and writes a user's text files, with the same limits and messages in every game. */
public final class TextFile {
  private static final int LARGEST_MEGABYTES = 64;

  private TextFile() {}

  /**
   * Reads something from text.
   *
   * @param <T> what it reads
   */
  @FunctionalInterface
  public interface Parser<T> {
    /** Reads the text, which has no byte order mark. */
    T parse(BufferedReader text) throws IOException;
  }

  /**
   * Parses the file that one setting names, in the encoding that another names.
   *
   * @throws Fault if it is missing, a folder, past 64 MB or not such text, or the parser refuses
   *     it; it may be a pipe
   */
  public static <T> T read(Setting file, Setting encoding, Parser<T> parser) {
    Path path = file.input();
    Charset charset = encoding.charset();
    try {
      return read(path, charset, parser);
    } catch (CharacterCodingException e) {
      throw file.fault(message("file.encoding", path, charset.name()));
    } catch (IOException e) {
      throw file.fault(new Fault("read", path, e).getMessage());
    } catch (Fault e) {
      throw file.fault(path + ": " + e.getMessage());
    }
  }

  /**
   * Writes a file in UTF-8, so that a crash or a full disk leaves the old text or the new, never a
   * part. The text is on disk when this returns.
   */
  public static void write(Path target, String text) throws IOException {
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      Files.writeString(target, text); // A device or a pipe can't be replaced.
      return;
    }
    Path file = Files.exists(target) ? target.toRealPath() : target.toAbsolutePath();
    Path draft =
        file.resolveSibling(file.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
    try {
      Files.write(
          draft,
          text.getBytes(UTF_8),
          StandardOpenOption.CREATE,
          StandardOpenOption.TRUNCATE_EXISTING,
          StandardOpenOption.DSYNC);
      if (Files.exists(file)
          && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
    try (FileChannel entries = FileChannel.open(file.resolveSibling(""))) {
      entries.force(true);
    } catch (IOException ignored) {
      // Windows can't open a folder. The file is in place; only a power cut could undo the move.
    }
  }

  private static <T> T read(Path path, Charset charset, Parser<T> parser) throws IOException {
    if (Files.isDirectory(path)) {
      throw new IOException(message("file.folder"));
    }
    checkSize(Files.size(path));
    try (BufferedReader text =
        new BufferedReader(new Checked(Files.newBufferedReader(path, charset)))) {
      text.mark(1);
      if (text.read() != '\uFEFF') {
        text.reset();
      }
      return parser.parse(text);
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }

  private static void checkSize(long size) throws IOException {
    if (size > LARGEST_MEGABYTES << 20) {
      throw new IOException(message("file.too-large", LARGEST_MEGABYTES));
    }
  }

  /** Refuses an endless pipe, and NUL, which no text has but which decodes without complaint. */
  private static final class Checked extends FilterReader {
    private long size;

    Checked(Reader in) {
      super(in);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      for (int i = 0; i < count; i++) {
        if (buffer[offset + i] == 0) {
          throw new CharacterCodingException();
        }
      }
      size += Math.max(0, count);
      checkSize(size);
      return count;
    }
  }
}
