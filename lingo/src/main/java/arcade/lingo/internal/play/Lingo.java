package arcade.lingo.internal.play;

import arcade.lingo.internal.lexicon.SavedLexicon;
import arcade.lingo.internal.lexicon.WordSettings;
import arcade.spi.Attachments;
import arcade.spi.Chance;
import arcade.spi.Game;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Deals and starts games of Lingo. */
public final class Lingo implements Game<LingoDeal> {
  @Override
  public Class<LingoDeal> dealType() {
    return LingoDeal.class;
  }

  @Override
  public LingoDeal deal(Settings settings, Chance chance, Attachments attachments) {
    Rules rules = Rules.read(settings);
    List<Hand> hands = new ArrayList<>();
    for (Entrant player : Entrant.read(settings.get("players"))) {
      hands.add(Hand.deal(player, chance.stream("board " + hands.size())));
    }
    WordSettings words = WordSettings.read(settings);
    List<String> pool = new ArrayList<>(words.secrets());
    int needed = rules.words() * hands.size();
    if (pool.size() < needed) {
      int most = pool.size() / hands.size();
      throw words.tooFew(
          settings,
          "and this game needs "
              + needed
              + ".\n"
              + (most == 0 ? "" : "The most that works is --words " + most + ". ")
              + "To see how it was read: arcade lingo words");
    }
    Random random = chance.stream("words");
    List<String> secrets = new ArrayList<>();
    while (secrets.size() < needed) {
      secrets.add(pool.remove(random.nextInt(pool.size())));
    }
    return new LingoDeal(
        rules, hands, secrets, SavedLexicon.of(words, attachments), words.alphabet());
  }

  @Override
  public State<?> start(LingoDeal deal, Attachments attachments) {
    return new LingoState(deal, deal.lexicon().open(attachments, deal.words()), Table.start(deal));
  }

  @Override
  public Text help() {
    return Text.of(
        """
        Find the five-letter word in five guesses. You are given its first letter.
          [C] is in the right place, (R) belongs elsewhere, and a bare  A  is absent.
          A large tile has a double edge, a round one or a plain one to match.
        A solved word marks a number on your board: two from your fourth solved word.
        Each complete row, column or diagonal is a Lingo. The most Lingos wins.

          :hint          how many words still fit; once more for a best guess
        """);
  }
}
