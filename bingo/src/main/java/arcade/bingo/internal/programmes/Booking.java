package arcade.bingo.internal.programmes;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.Objects.requireNonNullElse;

import arcade.bingo.internal.cards.CardOptions;
import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.cards.Patterns;
import arcade.bingo.internal.decks.Books;
import arcade.bingo.internal.decks.CardSettings;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Plan;
import arcade.bingo.internal.rules.WinningPattern;
import arcade.spi.Chance;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Shape;
import com.typesafe.config.ConfigValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The programme that some settings name, on its way to be played or printed. All of it is checked.
 */
public final class Booking {
  private static final String SETTING = "programme";

  private final Settings settings;
  private final ProgrammeFile file;
  private final Programme programme;

  /**
   * A programme's cards, and its games.
   *
   * @param set the cards; where there are books, those that each game's are named after
   */
  public record Ready(String title, CardSet set, List<Plan.Game> games) {
    /** The plan before the first ball. */
    public Plan plan() {
      return new Plan(title, games.get(0), games.subList(1, games.size()));
    }

    /** Whether each game has cards of its own. */
    public boolean hasBooks() {
      return games.get(0).deck() != null;
    }
  }

  private Booking(Settings settings, Path path, boolean isKept) {
    this.settings = settings;
    file = new ProgrammeFile(path);
    programme = file.read();
    ConfigValue items = programme.cards().get("items");
    if (!isKept && items != null && Programme.text(items).matches("(?s)[.~].*|.*[/\\\\:].*")) {
      throw file.wrongValue("items", items, message("programme.far-items"));
    }
  }

  /** The programme of some settings, if they name one. */
  public static Optional<Booking> of(Settings settings) {
    Setting named = settings.get(SETTING);
    return named.isPresent()
        ? Optional.of(at(new Programmes(settings).file(named), settings))
        : Optional.empty();
  }

  static Booking at(Path path, Settings settings) {
    return new Booking(settings, path, new Programmes(settings).holds(path));
  }

  /** What is written in it. */
  public Programme programme() {
    return programme;
  }

  /** The settings with those that it gives for its cards. */
  public Settings settings() {
    return settings.expanding(SETTING, file.file(), programme.cards());
  }

  /** Its games on the cards that are in the room. */
  public Ready toPlay(Chance chance) {
    CardOptions options = CardOptions.read(settings());
    if (!programme.hasBooks()) {
      return on(CardSettings.deal(options, chance));
    }
    Ready ready = on(CardSettings.toPrint(options).set());
    Optional<Plan.Game> unprinted =
        Books.unprinted((Deck) ready.set().stock(), ready.games(), settings);
    if (unprinted.isPresent()) {
      int line = programme.games().get(ready.games().indexOf(unprinted.get())).line();
      throw file.fault(line, message("programme.unprinted", unprinted.get().title()));
    }
    return ready;
  }

  /** Its games on some cards. */
  public Ready on(CardSet set) {
    List<Plan.Game> games = new ArrayList<>();
    Integer interval = null;
    for (Programme.Entry entry : programme.entries()) {
      if (entry instanceof Programme.Game game) {
        games.add(planned(game, games, set).after(interval));
        interval = null;
      } else if (entry instanceof Programme.Interval wait) {
        if (games.isEmpty() || games.size() == programme.games().size()) {
          throw file.fault(wait.line(), message("programme.stray-interval", wait.minutes()));
        }
        interval = wait.minutes() + requireNonNullElse(interval, 0);
      }
    }
    if (games.isEmpty()) {
      throw file.fault(1, message("programme.no-games"));
    }
    return new Ready(programme.title(), set, games);
  }

  /** A game's patterns, with their prizes. */
  List<WinningPattern> stages(Programme.Game game, Shape shape) {
    Settings own = settings.expanding(SETTING, file.file(), game.stages());
    int patterns =
        own.get("pattern").isPresent()
            ? own.get("pattern").list().size()
            : Patterns.usual(shape).size();
    List<String> prizes = Programme.texts(game.stages(), "prize");
    ConfigValue written = game.stages().get("prize");
    if (written != null && prizes.size() != patterns) {
      throw file.wrongValue("prize", written, message("programme.prizes", prizes.size(), patterns));
    }
    if (written != null
        && prizes.stream().anyMatch(prize -> prize.length() > Programme.LONGEST_TEXT)) {
      throw file.wrongValue("prize", written, message("programme.text", Programme.LONGEST_TEXT));
    }
    return new Patterns(own, shape).stages();
  }

  private Plan.Game planned(Programme.Game game, List<Plan.Game> earlier, CardSet set) {
    int number = earlier.size() + 1;
    String title = game.title().isEmpty() ? message("game.numbered", number) : game.title();
    List<WinningPattern> stages = stages(game, set.balls().shape());
    if (!programme.hasBooks()) {
      return new Plan.Game(title, stages, null, null);
    }
    if (!(set.stock() instanceof Deck whole)
        || !programme.cards().keySet().containsAll(List.of("deck", "cards"))) {
      throw file.fault(1, message("programme.books-need-deck"));
    }
    String deck = Books.deckName(whole, game.title().isEmpty() ? Integer.toString(number) : title);
    if (earlier.stream()
        .anyMatch(
            other ->
                other.title().equalsIgnoreCase(title) || deck.equalsIgnoreCase(other.deck()))) {
      throw file.fault(game.line(), message("programme.same-title", title));
    }
    return new Plan.Game(title, stages, null, deck);
  }
}
