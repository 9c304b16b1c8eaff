package arcade.lingo.internal.game;

import static arcade.lingo.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.lingo.internal.classic.Level;
import arcade.lingo.internal.input.MoveReader;
import arcade.lingo.internal.rules.Final;
import arcade.lingo.internal.rules.Format;
import arcade.lingo.internal.rules.LingoDeal;
import arcade.lingo.internal.rules.Move;
import arcade.lingo.internal.rules.Notation;
import arcade.lingo.internal.rules.Outcome;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.rules.Referee;
import arcade.lingo.internal.solver.Computer;
import arcade.lingo.internal.view.Animator;
import arcade.lingo.internal.view.Glossary;
import arcade.lingo.internal.view.Lines;
import arcade.lingo.internal.view.LingoView;
import arcade.lingo.internal.view.Narrator;
import arcade.lingo.internal.view.Result;
import arcade.lingo.internal.view.SharedResult;
import arcade.lingo.internal.words.lists.Lexicon;
import arcade.spi.Allowance;
import arcade.spi.Input;
import arcade.spi.Occasion;
import arcade.spi.Player;
import arcade.spi.Shareable;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Text;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A position as the host plays it: typed lines go to the reader, and events to the view. */
public record LingoState(LingoDeal deal, Lexicon lexicon, LingoView view)
    implements State<LingoView>, Shareable {
  /** What the rules see. */
  public Position position() {
    return view.position();
  }

  @Override
  public List<String> participants() {
    return deal.hands().stream().map(dealt -> dealt.player().name()).toList();
  }

  @Override
  public Status status() {
    Position position = position();
    return position.isOver()
        ? new Status.Over(
            new Result(position).summary(), new Result(position).standings(), category())
        : new Status.Turn(
            position.game().map(Final::typist).orElse(position.mover()), Lines.prompt(position));
  }

  /** A clock waits for a seat's first go, and for the start of the final. */
  @Override
  public Optional<Allowance> allowance() {
    Position position = position();
    String timeout = Notation.of(Move.Slip.TIMEOUT);
    if (position.due() != Position.Due.GUESS) {
      return Optional.empty();
    }
    if (position.format() == Format.FINAL) {
      Optional<String> untimed =
          position.word() < Final.UNTIMED_WORDS
              ? Optional.empty()
              : Optional.of(Notation.of(new Move.EndFinal()));
      return Optional.of(
          new Allowance(
              "the final",
              Final.TIME,
              timeout,
              Allowance.Kind.DEADLINE,
              Allowance.Start.AT_A_KEY,
              untimed));
    }
    boolean firstGo =
        Stream.concat(position.past().stream(), Stream.of(position.round()))
            .flatMap(word -> word.rows().stream())
            .noneMatch(row -> row.seat() == position.mover());
    int seconds = deal.clock(position.mover());
    return seconds == 0
        ? Optional.empty()
        : Optional.of(
            new Allowance(
                    position.word() + "/" + position.known().rowsUsed(),
                    Duration.ofSeconds(seconds),
                    timeout)
                .as(Allowance.Kind.DEADLINE, start(firstGo)));
  }

  /** A screen reader has no scene to stay up, so its clock waits at each new word instead. */
  private Allowance.Start start(boolean isFirstGo) {
    if (isFirstGo) {
      return Allowance.Start.AT_A_KEY;
    }
    boolean isTimeToTalk = deal.taught().waits() && position().known().rowsUsed() == 0;
    return isTimeToTalk ? Allowance.Start.AT_A_KEY_IF_SPOKEN : Allowance.Start.AT_ONCE;
  }

  @Override
  public Optional<Player<LingoView>> computer() {
    Level level = position().seat().player().computer();
    return level == null
        ? Optional.empty()
        : Optional.of(
            (seen, random) ->
                Notation.of(new Computer(level).move(seen.position(), lexicon, random)));
  }

  @Override
  public Input read(String typed) {
    Input input = new MoveReader(position(), lexicon, deal.added()).read(typed);
    return input instanceof Input.Move move
        ? new Input.Move(move.notation(), doubt(move.notation()))
        : input;
  }

  private String doubt(String move) {
    return Notation.parse(move, lexicon.spelling()) instanceof Move.Guess guess
            && position().known().clues().stream()
                .anyMatch(clue -> clue.guess().equals(guess.word()))
        ? message("doubt.repeated", guess.word().shown())
        : "";
  }

  @Override
  public Step apply(String move) {
    Outcome outcome =
        Referee.play(
            deal, lexicon.spelling(), position(), Notation.parse(move, lexicon.spelling()));
    Glossary glossary = new Glossary(deal);
    Narrator narrator = new Narrator(position(), outcome, glossary);
    return new Step(
            new LingoState(deal, lexicon, view.at(outcome.next(), glossary)), narrator.news())
        .transcribed(narrator.transcript())
        .revealing(Animator.scenes(view, outcome, glossary));
  }

  /** Nobody types a timeout, and a save doesn't keep the word that slipped. */
  @Override
  public List<String> spellings(String move) {
    boolean isUntyped =
        Notation.parse(move, lexicon.spelling()) instanceof Move.Slip slip
            && slip != Move.Slip.PASS;
    return List.of(isUntyped ? "" : StringUtils.substringBefore(move, ' '));
  }

  @Override
  public Text share(Occasion occasion) {
    return new SharedResult(position(), occasion, deal.added().code()).text();
  }

  /** With the same seed, the same first word means the same words. */
  @Override
  public String puzzle() {
    return deal.allWords().get(0);
  }

  /** The format, unless it is the classic one, and any language but English. */
  private String category() {
    return Stream.of(
            deal.words().isEmpty() ? "against-the-clock" : "",
            deal.show() == null ? "" : "show",
            deal.added().code().isEmpty() ? "" : "challenge",
            deal.added().isEarlierDay() ? Status.Over.EARLIER_DAY : "",
            lexicon.spelling().language().tag())
        .filter(part -> !part.isEmpty() && !part.equals("en"))
        .collect(joining(", "));
  }
}
