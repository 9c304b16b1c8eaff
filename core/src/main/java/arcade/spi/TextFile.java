package arcade.spi;

import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens a text file that a user supplied, with the same limits and messages in every game. */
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
   * @throws Fault if it is missing, a folder, past 64 MB or not such text, or the parser refuses it
   */
  public static <T> T read(Setting file, Setting encoding, Parser<T> parser) {
    Path path = file.path();
    Charset charset = encoding.charset();
    try {
      return read(path, charset, parser);
    } catch (CharacterCodingException e) {
      throw file.fault(
          path
              + " isn't "
              + charset.name()
              + " text: it is a binary file, or has another encoding.\n"
              + "Save it as plain text, or name its encoding, as in --encoding windows-1252 or"
              + " --encoding UTF-16.");
    } catch (IOException e) {
      throw file.fault(new Fault("read", path, e).getMessage());
    } catch (Fault e) {
      throw file.fault(path + ": " + e.getMessage());
    }
  }

  private static <T> T read(Path path, Charset charset, Parser<T> parser) throws IOException {
    if (Files.size(path) > LARGEST_MEGABYTES << 20) {
      throw new IOException("it is larger than the limit of " + LARGEST_MEGABYTES + " MB");
    }
    if (!Files.isRegularFile(path)) {
      throw new IOException(
          Files.isDirectory(path) ? "it is a folder, not a file" : "it is not an ordinary file");
    }
    try (BufferedReader text =
        new BufferedReader(new NoNuls(Files.newBufferedReader(path, charset)))) {
      text.mark(1);
      if (text.read() != '\uFEFF') {
        text.reset();
      }
      return parser.parse(text);
    }
  }

  /** Refuses the NUL character, which no text has but which decodes without complaint. */
  private static final class NoNuls extends FilterReader {
    NoNuls(Reader in) {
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
      return count;
    }
  }
}
