package arcade.lingo.internal.view;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.rules.LingoDeal;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.words.Riddle;
import arcade.lingo.internal.words.Word;
import java.util.Optional;

/** The meanings of a deal's words, as far as they may be shown. No view holds this. */
public record Glossary(LingoDeal deal) {
  /** The clue to the word in play, if clues are given. */
  public Optional<String> clue(Position position) {
    if (!deal.taught().givesClues() || position.isOver()) {
      return Optional.empty();
    }
    String secret = deal.secret(position);
    return Optional.ofNullable(deal.taught().meanings().get(secret))
        .flatMap(meaning -> Riddle.of(meaning, secret))
        .map(clue -> message("clue", clue));
  }

  /** The meaning of a word that has ended, if meanings are shown. */
  public Optional<String> meaning(Word word) {
    return deal.taught().shown(word);
  }
}
