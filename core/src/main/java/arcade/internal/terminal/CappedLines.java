package arcade.internal.terminal;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/**
 * Cuts every line short, so that the scanner above never holds a huge one. It also makes plain
 * spaces of byte order marks and the Unicode separators that the scanner takes for line ends.
 */
final class CappedLines extends FilterReader {
  private final int cap;
  private int column;
  private boolean skipping;

  CappedLines(Reader in, int cap) {
    super(in);
    this.cap = cap;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    int end = offset;
    while (end == offset && length > 0) {
      int count = super.read(buffer, offset, length);
      if (count < 0) {
        return count;
      }
      for (int i = offset; i < offset + count; i++) {
        if (keeps(buffer[i])) {
          buffer[end++] = isSpace(buffer[i]) ? ' ' : buffer[i];
        }
      }
    }
    return end - offset;
  }

  private boolean keeps(char next) {
    if (next == '\n' || next == '\r') {
      column = 0;
      skipping = false;
    } else if (!skipping && !Character.isLowSurrogate(next)) {
      skipping = ++column > cap;
    }
    return !skipping;
  }

  static boolean isSpace(char next) {
    return Character.isSpaceChar(next) || next == '\u0085' || next == '\uFEFF';
  }
}
