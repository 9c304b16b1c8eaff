package arcade.lingo.internal.play;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.lingo.internal.words.Spelling;
import arcade.lingo.internal.words.Word;
import arcade.spi.Text;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.Optional;

/** What a hint said. Its move carries that, so that a saved game replays without the solver. */
record Hint(int fitting, Optional<Word> best) {
  static final String COMMAND = ":hint";

  static Hint parse(String move, Spelling spelling) {
    List<String> parts = Splitter.on(' ').splitToList(move);
    checkArgument(parts.size() == 2 || parts.size() == 3, "%s is no hint", move);
    return new Hint(
        Integer.parseInt(parts.get(1)), parts.stream().skip(2).findFirst().map(spelling::known));
  }

  String notation() {
    return COMMAND + " " + fitting + best.map(word -> " " + word.shown()).orElse("");
  }

  Text text() {
    return Text.of(
        (fitting == 1 ? "1 word still fits. " : fitting + " words still fit. ")
            + best.map(word -> "A best guess is " + word.shown() + ".")
                .orElse("Another :hint gives a best guess."));
  }
}
