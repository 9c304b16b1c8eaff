package arcade.spi;

import java.util.List;

/** A {@link State} that takes several inputs on a line, or an empty line as one. */
public interface LineSplitter {
  /** The inputs in a typed line, which is already stripped. */
  List<String> split(String line);

  /** The inputs in a line for any state. As a rule a line is one, and an empty line none. */
  static List<String> inputs(State<?> state, String line) {
    if (state instanceof LineSplitter splitter) {
      return splitter.split(line);
    }
    return line.isEmpty() ? List.of() : List.of(line);
  }
}
