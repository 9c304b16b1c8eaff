package arcade.lingo.internal.game;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.lexicon.SecretPool;
import arcade.lingo.internal.lexicon.WordSettings;
import arcade.lingo.internal.lists.WordList;
import arcade.lingo.internal.rules.DealtBoard;
import arcade.lingo.internal.rules.Entrant;
import arcade.lingo.internal.rules.Final;
import arcade.lingo.internal.rules.Hopper;
import arcade.lingo.internal.rules.Level;
import arcade.lingo.internal.rules.LingoDeal;
import arcade.lingo.internal.rules.Options;
import arcade.lingo.internal.rules.Show;
import arcade.lingo.internal.solver.Computer;
import arcade.lingo.internal.words.Challenge;
import arcade.spi.Attachments;
import arcade.spi.Chance;
import arcade.spi.Names;
import arcade.spi.Setting;
import arcade.spi.Settings;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Turns settings and chance into a deal. */
record Dealer(Settings settings, Chance chance) {

  private static final int SHORT_LIST = 60;

  LingoDeal deal(Attachments attachments) {
    Optional<Challenge> challenge = WordSettings.challenge(settings);
    challenge.ifPresent(any -> refuseBesideCode());
    List<Integer> clocks = settings.get("clock").list().stream().map(Integer::valueOf).toList();
    List<DealtBoard> boards = new ArrayList<>();
    for (Entrant player : challenge.isPresent() ? players().subList(0, 1) : players()) {
      boards.add(DealtBoard.deal(player, chance.stream("board " + boards.size())));
    }
    WordSettings words = WordSettings.read(settings);
    SecretPool pool = new SecretPool(words);
    boolean isShow = challenge.isEmpty() && isOn("show");
    Options options =
        new Options(
            challenge.isPresent()
                ? 1
                : isFinalAlone(boards.size()) ? 0 : pool.rounds(settings, boards.size()),
            isOn("hard-mode"),
            isOn("tiebreak"),
            isOn("polite"),
            Collections.max(clocks));

    List<String> secrets = pool.deal(options.words(), boards.size(), chance.stream("words"));
    int playOffWords = isShow && options.tiebreak() ? Show.PLAY_OFF_WORDS : 0;
    LingoDeal.FinalRound last =
        challenge.isEmpty() && isOn("final")
            ? finalRound(pool, boards.get(0).player(), playOffWords)
            : null;
    List<String> playOff = pool.dealRest(playOffWords, chance.stream("play-off"));

    if (words.hasOwnList()) {
      remarkOn(
          words.dictionary().orElseThrow(),
          secrets.size() + playOff.size() + (last == null ? 0 : last.words().size()));
    }
    Random substitutes = chance.stream("substitutes");
    return new LingoDeal(
        options,
        boards,
        pool.withoutWithdrawn(secrets, substitutes),
        words.attach(attachments),
        words.alphabet(),
        isShow ? hoppers(boards, secrets.size()) : null,
        last == null
            ? null
            : new LingoDeal.FinalRound(
                pool.withoutWithdrawn(last.words(), substitutes), last.hopper()),
        playOffWords == 0 ? null : pool.withoutWithdrawn(playOff, substitutes),
        new LingoDeal.Extras(
            clocks.size() > 1 ? clocks : List.of(),
            challenge.isPresent() || !isOn("hints"),
            challenge.map(Challenge::code).orElse(""),
            words.hasOwnList(),
            isEarlierDay()));
  }

  /**
   * A code is one word for one player, so it takes no setting that is as strong and says otherwise.
   */
  private void refuseBesideCode() {
    Setting code = settings.get("code");
    for (String name :
        List.of(
            "players",
            "opponent",
            "language",
            "length",
            "words",
            "dictionary",
            "easy-words",
            "show",
            "final",
            "hints")) {
      Setting other = settings.get(name);
      if (!other.isDefault()
          && !code.overrides(other)
          && (name.equals("players")
              ? other.list().size() > 1
              : other.isPresent() && !other.text().equals("false"))) {
        throw code.fault(message("fault.beside-code", name));
      }
    }
  }

  private boolean isEarlierDay() {
    return !settings.get("daily").isDefault()
        && isOn("daily")
        && settings.get("seed").overrides(settings.get("daily"))
        && settings.get("seed").isPresent();
  }

  /** Says how a list was read, and why not all of a short one is played. */
  private void remarkOn(WordList list, int played) {
    list.notes().forEach(settings::remark);
    int entries = list.words().size() + list.passedOver().size();
    if (played < entries && entries <= SHORT_LIST) {
      settings.remark(
          message("played", played, entries)
              + (list.passedOver().isEmpty() ? "" : " " + list.passedOverLine())
              + (played == list.words().size()
                  ? ""
                  : " " + message("played.shared", list.words().size() - played)));
    }
  }

  /** A second computer of one level is numbered. */
  private List<Entrant> players() {
    Setting players = settings.get("players");
    List<String> seated = withOpponent(players, settings.get("opponent"));
    if (seated.size() > Entrant.MOST) {
      throw players.fault(message("fault.seats", seated.size()));
    }
    List<Entrant> entrants = new ArrayList<>();
    for (String written : seated) {
      Level level = Computer.named(written, players).orElse(null);
      long copy = entrants.stream().filter(earlier -> earlier.computer() == level).count() + 1;
      entrants.add(
          new Entrant(
              level == null
                  ? Names.composed(written)
                  : Computer.seatName(level) + (copy == 1 ? "" : "#" + copy),
              level));
    }
    Names.checked(Lists.transform(entrants, Entrant::name), players);
    return entrants;
  }

  /** Where an opponent is wanted, a bare level is a computer, and one is added if there is none. */
  private static List<String> withOpponent(Setting players, Setting opponent) {
    List<String> seated = new ArrayList<>(players.list());
    if (opponent.isPresent()) {
      Level level = Computer.level(opponent.text()).orElseGet(() -> opponent.choice(Level.class));
      seated.replaceAll(name -> Computer.level(name).map(Computer::seatName).orElse(name));
      if (seated.stream().allMatch(name -> Computer.named(name, players).isEmpty())) {
        seated.add(Computer.seatName(level));
      }
    }
    return seated;
  }

  private boolean isFinalAlone(int seats) {
    boolean alone = isOn("final") && settings.get("words").text().equals("0");
    if (alone && seats > 1) {
      throw settings.get("words").fault(message("fault.final-alone"));
    }
    if (alone && isOn("show")) {
      throw settings.get("show").fault(message("fault.show-without-words"));
    }
    return alone;
  }

  /** A board for each seat, and one for each word, since each word can bring a Lingo. */
  private List<Hopper> hoppers(List<DealtBoard> boards, int words) {
    if (boards.size() < 2) {
      throw settings.get("players").fault(message("fault.show-alone"));
    }
    Random random = chance.stream("show");
    return Stream.generate(
            () -> Hopper.forShow(DealtBoard.deal(boards.get(0).player(), random), random))
        .limit((long) boards.size() + words)
        .toList();
  }

  /** The final has the words that are left, and spares so many of a short list if it can. */
  private LingoDeal.FinalRound finalRound(SecretPool pool, Entrant anyone, int toSpare) {
    Random random = chance.stream("final");
    List<String> words =
        pool.dealRest(
            pool.left() < Final.MOST_WORDS
                ? Math.max(Final.UNTIMED_WORDS, pool.left() - toSpare)
                : Final.MOST_WORDS,
            random);
    if (words.size() < Final.UNTIMED_WORDS) {
      throw settings.get("final").fault(message("fault.final-words", words.size()));
    }
    return new LingoDeal.FinalRound(
        words, Hopper.forFinal(DealtBoard.deal(anyone, random), random));
  }

  private boolean isOn(String name) {
    return settings.get(name).isOn();
  }
}
