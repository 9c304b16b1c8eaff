package arcade.bingo.internal.input;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.rules.Move;
import arcade.bingo.internal.rules.Notation;
import arcade.bingo.internal.rules.Position;
import arcade.kit.Numbers;
import arcade.spi.Input;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;

/** Reads what the host types to run the evening. */
record EveningReader(Position position) {
  private static final int LONGEST_TEXT = 80;
  private static final Splitter WORDS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.javaIsoControl())).omitEmptyStrings();

  /** Whether a line ends in the host's own words, which stay as they are. */
  static boolean hasFreeText(String line) {
    return line.matches("(?is):(name|prize)\\s.*");
  }

  Input name(String typed) {
    List<String> words = WORDS.splitToList(typed);
    OptionalInt card = words.size() > 2 ? Numbers.whole(words.get(1)) : OptionalInt.empty();
    if (card.isEmpty()) {
      return new Input.Refusal(message("refuse.name"));
    }
    if (position.evening().gamesWonBy(card.getAsInt()).isEmpty()) {
      return new Input.Refusal(message("refuse.no-winner", card.getAsInt()));
    }
    return withText(words.subList(2, words.size()), name -> new Move.Name(card.getAsInt(), name));
  }

  Input prize(String typed) {
    List<String> words = WORDS.splitToList(typed);
    return words.size() == 1
        ? new Input.Refusal(message("refuse.prize"))
        : withText(words.subList(1, words.size()), Move.Offer::new);
  }

  Input skip() {
    return position.plan().isPresent()
        ? move(new Move.Skip())
        : new Input.Refusal(message("refuse.skip"));
  }

  Input inTheInterval(String typed) {
    if (typed.equals("0")) {
      return new Input.Quit(true);
    }
    return typed.isEmpty() ? move(new Move.Start()) : new Input.Refusal(message("refuse.interval"));
  }

  private static Input withText(List<String> words, Function<String, Move.OfTheEvening> move) {
    String text = String.join(" ", words);
    return text.length() > LONGEST_TEXT
        ? new Input.Refusal(message("refuse.too-long", LONGEST_TEXT))
        : move(move.apply(text));
  }

  private static Input move(Move.OfTheEvening move) {
    return new Input.Move(Notation.of(move));
  }
}
