package arcade.lingo.internal.game;

import static org.mockito.Mockito.mock;

import arcade.lingo.internal.classic.DealtBoard;
import arcade.lingo.internal.classic.Entrant;
import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.rules.Guesses;
import arcade.lingo.internal.rules.LingoDeal;
import arcade.lingo.internal.rules.Options;
import arcade.lingo.internal.rules.SavedLexicon;
import arcade.lingo.internal.words.Spelling;
import arcade.spi.Attachments;
import arcade.spi.Board;
import arcade.spi.Input;
import arcade.spi.State;
import arcade.spi.Step;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A game from a known deal. Each board holds 1 to 25 in order and draws 1, 2, 3 and so on up to 15,
 * so it starts with two Lingos and every fifth draw makes another.
 */
final class StackedGame {
  private static final List<String> SECRETS =
      List.of(
          "crane", "crate", "mango", "lemon", "peach", "grape", "melon", "olive", "onion", "bacon",
          "toast", "cream");

  private final List<String> words;
  private State<?> state;
  private int turn;

  StackedGame(Options rules, String... names) {
    List<Integer> board = IntStream.rangeClosed(1, Board.CELLS).boxed().toList();
    List<DealtBoard> hands =
        Stream.of(names)
            .map(name -> new DealtBoard(new Entrant(name, null), board, board.subList(0, 15)))
            .toList();
    words = SECRETS.subList(0, rules.words() * names.length);
    SavedLexicon builtIn =
        new SavedLexicon(Spelling.Accents.EXACT, null, null, Guesses.BUILTIN, null);
    state =
        new Lingo()
            .start(
                new LingoDeal(rules, hands, words, builtIn, "abc", null, null, null, null, null),
                mock(Attachments.class));
  }

  State<?> state() {
    return state;
  }

  /** Types a move, and returns its plain output. */
  String type(String typed) {
    Step step = state.apply(((Input.Move) state.read(typed)).notation());
    state = step.next();
    return step.transcript(step.next().view()).toString();
  }

  /** Plays a word for each character, which is the guesses that it takes or X for a miss. */
  String play(String results) {
    StringBuilder output = new StringBuilder();
    for (int i = 0; i < results.length(); i++) {
      char result = results.charAt(i);
      for (int miss = 0; miss < (result == 'X' ? Knowledge.GUESSES : result - '1'); miss++) {
        output.append(type("fjord"));
      }
      output.append(result == 'X' ? "" : type(words.get(turn)));
      turn++;
    }
    return output.toString();
  }
}
