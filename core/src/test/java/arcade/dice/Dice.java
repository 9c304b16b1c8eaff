package arcade.dice;

import arcade.spi.Attachments;
import arcade.spi.Chance;
import arcade.spi.Game;
import arcade.spi.Plugin;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** A game of hidden hands and a clock, for testing the host: each guesses the other's die. */
public final class Dice implements Plugin, Game<Dice.Deal> {
  /** The dice are words, so that a test can search for them. */
  static final List<String> FACES = List.of("ace", "deuce", "trey", "cater", "cinque", "sice");

  private static final AtomicInteger DEALS = new AtomicInteger();

  /** Mistakes that the conformance test must find. */
  public enum Flaw {
    NONE,
    VIEW,
    NEWS,
    ASIDE,
    TRANSCRIPT,
    ANY_MOVE,
    WIDE_SCREEN,
    TALL_SCENE,
    SCENE,
    SPEECH,
    REPLY,
    NO_STANDINGS,
    UNSEEDED,
    JUNK_THROWS,
    MUTABLE,
    FORGETFUL_DEAL
  }

  /** State that no rules should have: it changes, and a save leaves it out. */
  static final class Stain {
    transient int size;
  }

  /** What a game starts from. Seat 0 has the ace, and seat 1 the sice. */
  public record Deal(List<String> players, int seconds, boolean oneClock, Flaw flaw, Stain stain) {
    /** A seat's die. */
    public String die(int seat) {
      return seat == 0 ? "ace" : "sice";
    }
  }

  @Override
  public String id() {
    return "dice";
  }

  @Override
  public Deal deal(Settings settings, Chance chance, Attachments attachments) {
    Flaw flaw = settings.get("flaw").choice(Flaw.class);
    Stain stain = new Stain();
    stain.size =
        flaw == Flaw.UNSEEDED ? DEALS.incrementAndGet() : flaw == Flaw.FORGETFUL_DEAL ? 1 : 0;
    return new Deal(
        settings.get("players").list(),
        settings.get("clock").number(0, 99),
        settings.get("one-clock").isOn(),
        flaw,
        stain);
  }

  @Override
  public State<?> start(Deal deal, Attachments attachments) {
    return new DiceState(deal, 0, false);
  }

  @Override
  public Text help(Deal deal) {
    return Text.of("Guess the other die, from 1 to 6.");
  }
}
