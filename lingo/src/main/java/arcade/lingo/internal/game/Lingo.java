package arcade.lingo.internal.game;

import arcade.lingo.internal.finale.Final;
import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.lexicon.SavedLexicon;
import arcade.lingo.internal.lexicon.SecretPool;
import arcade.lingo.internal.lexicon.WordSettings;
import arcade.lingo.internal.play.ClassicGame;
import arcade.lingo.internal.play.DealtBoard;
import arcade.lingo.internal.play.Entrant;
import arcade.lingo.internal.play.LingoDeal;
import arcade.lingo.internal.play.Rules;
import arcade.lingo.internal.show.Show;
import arcade.spi.Attachments;
import arcade.spi.Chance;
import arcade.spi.Game;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Deals and starts games of Lingo: the classic game or the show, and the final. */
public final class Lingo implements Game<LingoDeal> {
  @Override
  public Class<LingoDeal> dealType() {
    return LingoDeal.class;
  }

  /**
   * Version 2 has other lengths and languages, the show, the final and the clock; 3 has play-offs.
   */
  @Override
  public int dealVersion() {
    return 3;
  }

  @Override
  public LingoDeal deal(Settings settings, Chance chance, Attachments attachments) {
    List<DealtBoard> hands = new ArrayList<>();
    for (Entrant player : Entrant.read(settings)) {
      hands.add(DealtBoard.deal(player, chance.stream("board " + hands.size())));
    }
    WordSettings words = WordSettings.read(settings);
    SecretPool pool = new SecretPool(words);
    boolean hasFinal = settings.get("final").isOn();
    boolean finalAlone = hasFinal && settings.get("words").text().equals("0");
    if (finalAlone && hands.size() > 1) {
      throw settings
          .get("words")
          .fault("the final alone is for one player. Give one name in --players.");
    }
    if (finalAlone && settings.get("show").isOn()) {
      throw settings
          .get("show")
          .fault("--words 0 leaves no words for a show. Give more, or --no-show.");
    }
    Rules rules = Rules.read(settings, finalAlone ? 0 : pool.rounds(settings, hands.size()));
    List<String> secrets = pool.deal(rules.words(), hands.size(), chance.stream("words"));
    boolean isShow = settings.get("show").isOn();
    int playOffWords = isShow && rules.tiebreak() ? Show.PLAY_OFF_WORDS : 0;
    LingoDeal.FinalRound last =
        hasFinal
            ? Final.deal(
                settings, pool, hands.get(0).player(), playOffWords, chance.stream("final"))
            : null;
    List<String> playOff = pool.dealRest(playOffWords, chance.stream("play-off"));
    Random substitutes = chance.stream("substitutes");
    return new LingoDeal(
        rules,
        hands,
        pool.withoutWithdrawn(secrets, substitutes),
        SavedLexicon.of(words, attachments),
        words.alphabet(),
        isShow ? Show.deal(settings, hands, secrets.size(), chance.stream("show")) : null,
        last == null
            ? null
            : new LingoDeal.FinalRound(
                pool.withoutWithdrawn(last.words(), substitutes), last.hopper()),
        playOffWords == 0 ? null : pool.withoutWithdrawn(playOff, substitutes));
  }

  @Override
  public State<?> start(LingoDeal deal, Attachments attachments) {
    Lexicon lexicon = deal.lexicon().open(attachments, deal.allWords());
    deal.allWords().forEach(lexicon.spelling()::known);
    if (deal.words().isEmpty()) {
      return Final.alone(deal, lexicon);
    }
    State<?> game =
        deal.show() == null ? ClassicGame.start(deal, lexicon) : Show.start(deal, lexicon);
    return deal.finalRound() == null ? game : Final.after(game, deal, lexicon);
  }

  /** With the same seed, the same first word means the same words. */
  @Override
  public Optional<String> puzzle(LingoDeal deal) {
    return Optional.of(deal.allWords().get(0));
  }

  @Override
  public Text help() {
    return Text.of(
        """
        Find the word in five guesses. You are given its first letter.
          [C] is in the right place, (R) belongs elsewhere, and a bare  A  is absent.
          A large tile has a double edge, a round one or a plain one to match.
        """);
  }

  @Override
  public Text help(LingoDeal deal) {
    Text game = deal.show() == null ? ClassicGame.help() : Show.help();
    return help()
        .above(deal.finalRound() == null ? Text.EMPTY : Final.help())
        .above(deal.words().isEmpty() ? Text.EMPTY : game);
  }
}
