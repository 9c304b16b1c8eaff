package arcade.lingo.internal.game;

import static arcade.lingo.internal.Catalogue.message;
import static java.util.function.Predicate.not;

import arcade.lingo.internal.rules.Event;
import arcade.lingo.internal.rules.LingoDeal;
import arcade.lingo.internal.rules.Move;
import arcade.lingo.internal.rules.Notation;
import arcade.lingo.internal.rules.Outcome;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.rules.Referee;
import arcade.lingo.internal.rules.Round;
import arcade.lingo.internal.show.FinalNarrator;
import arcade.lingo.internal.show.FinalWording;
import arcade.lingo.internal.show.rules.Final;
import arcade.lingo.internal.view.Animator;
import arcade.lingo.internal.view.Glossary;
import arcade.lingo.internal.view.Lines;
import arcade.lingo.internal.view.LingoView;
import arcade.lingo.internal.view.Wording;
import arcade.lingo.internal.words.lists.Lexicon;
import arcade.spi.Allowance;
import arcade.spi.Scene;
import arcade.spi.Step;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The final, which has one clock for all its words.
 *
 * @param game the finished game that led to it, if there was one
 */
public record FinalState(LingoDeal deal, Lexicon lexicon, LingoView view, Optional<GameState> game)
    implements LingoState {
  /** A final before its first move. */
  static FinalState start(LingoDeal deal, Lexicon lexicon, Optional<GameState> game) {
    Position start = Final.start(deal, lexicon.spelling(), game.map(GameState::position));
    Wording wording = new FinalWording(game.map(GameState::view));
    return new FinalState(
        deal, lexicon, LingoView.of(start, wording, deal, lexicon.spelling()), game);
  }

  /** A game's last step, going on to its final. */
  static Step after(GameState game, Step last) {
    FinalState start = start(game.deal(), game.lexicon(), Optional.of(game));
    String line = message("final.starts", Lines.name(start.position(), 0));
    Text opening =
        Text.BLANK
            .above(line)
            .above(start.view.wording().plain(start.position()))
            .above(start.view.clue().map(Text::of).orElse(Text.EMPTY));
    List<Scene> scenes = new ArrayList<>(last.reveal());
    scenes.addAll(Animator.toFinal(game.view(), line));
    return new Step(start, last.news().above(line))
        .transcribed(last.transcript(game.view()).above(opening))
        .revealing(scenes);
  }

  @Override
  public List<LingoView> parts() {
    return game.map(its -> List.of(its.view(), view)).orElse(List.of(view));
  }

  /** The word that its time ran out on is no miss. */
  @Override
  public List<Round> tried() {
    List<Round> words = new ArrayList<>(game.map(GameState::tried).orElse(List.of()));
    if (!position().people().isEmpty()) {
      position().finished().stream().filter(not(Final::isCutShort)).forEach(words::add);
    }
    return words;
  }

  @Override
  public Optional<Allowance> allowance() {
    if (position().isOver()) {
      return Optional.empty();
    }
    Optional<String> untimed =
        Optional.of(Notation.of(new Move.EndFinal()))
            .filter(end -> position().word() >= Final.UNTIMED_WORDS);
    return Optional.of(
        new Allowance(
            "the final",
            Final.TIME,
            Notation.of(Move.Slip.TIMEOUT),
            Allowance.Kind.DEADLINE,
            Allowance.Start.AT_A_KEY,
            untimed));
  }

  /** No scene shows a word that has ended, since the clock is running. */
  @Override
  public Step apply(String move) {
    Outcome outcome = Referee.play(deal, lexicon.spelling(), position(), parse(move));
    Glossary glossary = new Glossary(deal);
    FinalNarrator narrator = new FinalNarrator(view.wording(), glossary);
    narrator.nameAnyUntimedExtra(position(), parse(move));
    List<Outcome.Moment> staged =
        outcome.moments().stream()
            .filter(moment -> !(moment.event() instanceof Event.WordEnded))
            .toList();
    return narrator
        .step(new FinalState(deal, lexicon, view.at(outcome.next(), glossary), game), outcome)
        .revealing(Animator.scenes(view, new Outcome(outcome.next(), staged), glossary));
  }
}
