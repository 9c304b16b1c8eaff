package arcade.lingo.internal.play;

import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.lexicon.SavedLexicon;
import arcade.lingo.internal.lexicon.SecretPool;
import arcade.lingo.internal.lexicon.WordSettings;
import arcade.spi.Attachments;
import arcade.spi.Chance;
import arcade.spi.Game;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;

/** Deals and starts games of Lingo. */
public final class Lingo implements Game<LingoDeal> {
  @Override
  public Class<LingoDeal> dealType() {
    return LingoDeal.class;
  }

  /** Version 2 has words of other lengths, languages, polite games and the casual player. */
  @Override
  public int dealVersion() {
    return 2;
  }

  @Override
  public LingoDeal deal(Settings settings, Chance chance, Attachments attachments) {

    List<Hand> hands = new ArrayList<>();
    for (Entrant player : Entrant.read(settings)) {
      hands.add(Hand.deal(player, chance.stream("board " + hands.size())));
    }
    WordSettings words = WordSettings.read(settings);
    SecretPool pool = new SecretPool(words);
    Rules rules = Rules.read(settings, pool.rounds(settings, hands.size()));
    List<String> secrets = pool.deal(rules.words(), hands.size(), chance.stream("words"));
    return new LingoDeal(
        rules, hands, secrets, SavedLexicon.of(words, attachments), words.alphabet());
  }

  @Override
  public State<?> start(LingoDeal deal, Attachments attachments) {
    Lexicon lexicon = deal.lexicon().open(attachments, deal.words());
    deal.words().forEach(lexicon.spelling()::known);
    return new LingoState(deal, lexicon, Table.start(deal, lexicon.spelling()));
  }

  @Override
  public Text help() {
    return Text.of(
        """
        Find the word in five guesses. You are given its first letter.
          [C] is in the right place, (R) belongs elsewhere, and a bare  A  is absent.
          A large tile has a double edge, a round one or a plain one to match.
        A solved word marks a number on your board: two from your fourth solved word.
        Each complete row, column or diagonal is a Lingo. The most Lingos wins.

          :hint          how many words still fit; once more for a best guess
        """);
  }
}
