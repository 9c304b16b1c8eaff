package arcade.lingo.internal.lexicon;

import static java.util.Objects.requireNonNull;

import arcade.lingo.internal.clues.Count;
import arcade.spi.Setting;
import arcade.spi.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Deals a game's secrets, none of them twice. Every seat gets the same length in a round. */
public final class SecretPool {
  /** The most words for each seat. */
  public static final int MOST_ROUNDS = 50;

  /** Stands for the length of the one pool of a game whose words may have any. */
  private static final int ANY = 0;

  private final WordSettings words;
  private final List<Integer> lengths;
  private final Map<Integer, List<String>> pools = new HashMap<>();

  /** A pool of all the usable secrets. */
  public SecretPool(WordSettings words) {
    this.words = words;
    lengths = words.lengths().isAny() ? List.of(ANY) : words.lengths().inTurn();
    for (int length : lengths) {
      pools.put(length, new ArrayList<>(length == ANY ? words.secrets() : words.secrets(length)));
    }
  }

  /**
   * The words for each seat that the settings ask for.
   *
   * @throws arcade.spi.Fault if there are too few
   */
  public int rounds(Settings settings, int seats) {
    Setting asked = settings.get("words");
    boolean all = asked.text().equalsIgnoreCase("all");
    if (all && words.dictionary().isEmpty()) {
      throw settings.get("dictionary").fault("name the file whose words are to be shared out.");
    }
    int most = mostRounds(seats);
    int rounds = all ? Math.max(1, most) : asked.number(1, MOST_ROUNDS);
    if (rounds > most) {
      int length = length(most);
      long needed =
          seats * IntStream.range(0, rounds).filter(round -> length(round) == length).count();
      throw words.tooFew(
          settings,
          Count.of(pool(most).size(), "usable word")
              + (pools.size() > 1 ? " of " + length + " letters" : ""),
          "and this game needs "
              + needed
              + ".\n"
              + (most == 0 ? "" : "The most that works is --words " + most + ". ")
              + "\"arcade lingo words\" shows how it was read.");
    }
    return rounds;
  }

  /** Takes the secrets of so many rounds, in the order of play. */
  public List<String> deal(int rounds, int seats, Random random) {
    List<String> secrets = new ArrayList<>();
    for (int turn = 0; turn < rounds * seats; turn++) {
      List<String> pool = pool(turn / seats);
      secrets.add(pool.remove(random.nextInt(pool.size())));
    }
    return secrets;
  }

  /** Takes up to so many more secrets, in turn of length for as long as that length lasts. */
  public List<String> dealRest(int most, Random random) {
    return deal(Math.min(most, mostRounds(1)), 1, random);
  }

  private int mostRounds(int seats) {
    Map<Integer, Integer> taken = new HashMap<>();
    int rounds = 0;
    while (rounds < MOST_ROUNDS
        && taken.merge(length(rounds), seats, Integer::sum) <= pool(rounds).size()) {
      rounds++;
    }
    return rounds;
  }

  private List<String> pool(int round) {
    return requireNonNull(pools.get(length(round)));
  }

  private int length(int round) {
    return lengths.get(round % lengths.size());
  }
}
