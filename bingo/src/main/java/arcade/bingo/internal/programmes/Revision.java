package arcade.bingo.internal.programmes;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.CardOptions;
import arcade.bingo.internal.cards.ItemList;
import arcade.bingo.internal.cards.Patterns;
import arcade.bingo.internal.decks.CardSettings;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.WinningPattern;
import arcade.spi.Setting;
import arcade.spi.Settings;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigValueFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** One change to a programme, as the settings of {@code bingo programmes} ask for it. */
record Revision(Settings settings) {
  /** What is changed. */
  enum Kind {
    NEW,
    COPY,
    DETAILS,
    GAME,
    INTERVAL,
    DELETE
  }

  private static final Programme BLANK =
      new Programme("", ConfigFactory.empty().root(), false, List.of());

  Kind kind() {
    return settings.get("edit").choice(Kind.class);
  }

  /** Refuses a change that can't be made. */
  void check() {
    Programme revised = revised();
    Optional<Path> namesake = new Programmes(settings).kept(revised.title());
    if (namesake.isPresent() && !namesake.equals(replaced())) {
      throw settings.get("title").fault(message("programme.title-taken", revised.title()));
    }
  }

  /** Makes the change, and gives the file of the programme; empty once that is deleted. */
  Optional<Path> make() {
    Programmes programmes = new Programmes(settings);
    if (kind() != Kind.DELETE) {
      return Optional.of(programmes.keep(this::revised, replaced()));
    }
    programmes.delete(replaced().orElseThrow());
    settings.remark(message("decks.deleted", settings.get("name").text()));
    return Optional.empty();
  }

  private Programme revised() {
    return of(kind() == Kind.NEW ? BLANK : Booking.at(named(), settings).programme());
  }

  /**
   * The file that the change is made to, which must be a kept one; empty where it makes another.
   */
  private Optional<Path> replaced() {
    if (kind() == Kind.NEW || kind() == Kind.COPY) {
      return Optional.empty();
    }
    if (!new Programmes(settings).holds(named())) {
      throw settings.get("name").fault(message("programme.not-kept"));
    }
    return Optional.of(named());
  }

  private Path named() {
    return new Programmes(settings).file(settings.get("name"));
  }

  /**
   * A programme after this change.
   *
   * @throws arcade.spi.Fault if it can't be made
   */
  private Programme of(Programme before) {
    return switch (kind()) {
      case NEW, COPY, DETAILS -> withDetails(before);
      case GAME -> withEntry(before, this::game);
      case INTERVAL ->
          withEntry(before, () -> new Programme.Interval(settings.get("minutes").number(), 0));
      case DELETE -> before;
    };
  }

  private Programme withDetails(Programme before) {
    String title = title();
    if (Programmes.name(title).isEmpty()) {
      throw settings.get("title").fault(message("programme.needs-title"));
    }
    CardOptions options = CardOptions.read(settings);
    CardSet set = CardSettings.toPrint(options).set();
    Map<String, String> cards = new HashMap<>();
    for (String name : Programme.CARD_SETTINGS) {
      boolean isUsual =
          (name.equals("deck") && !options.namesDeck())
              || (name.equals("size") && !options.statesSize());
      if (settings.get(name).isPresent() && !isUsual) {
        cards.put(name, String.join(",", settings.get(name).list()));
      }
    }
    cards.putIfAbsent("deck", title);
    cards.put("cards", set.picked());
    cards.computeIfPresent(
        "items",
        (name, typed) ->
            isFile(options.items()) ? options.items().path().toAbsolutePath().toString() : typed);
    return new Programme(
        title, ConfigValueFactory.fromMap(cards), settings.get("books").isOn(), before.entries());
  }

  /** An entry takes the place of the numbered one, or is added, and then moves to its place. */
  private Programme withEntry(Programme before, Supplier<Programme.Entry> entry) {
    List<Programme.Entry> entries = new ArrayList<>(before.entries());
    Setting replaced = settings.get("entry");
    int index = entries.size();
    if (replaced.isPresent()) {
      index = replaced.number(1, entries.size()) - 1;
      entries.remove(index);
    }
    if (settings.get("remove").isOn()) {
      return before.with(entries);
    }
    Setting place = settings.get("place");
    if (entries.size() == Programme.MOST_ENTRIES) {
      throw place.fault(message("programme.games", Programme.MOST_ENTRIES));
    }
    entries.add(place.isPresent() ? place.number(1, entries.size() + 1) - 1 : index, entry.get());
    return before.with(entries);
  }

  private Programme.Game game() {
    List<WinningPattern> stages = new Patterns(settings, CardSettings.shape(settings)).stages();
    List<String> prizes = Lists.transform(stages, stage -> Strings.nullToEmpty(stage.prize()));
    Map<String, List<String>> values = new HashMap<>();
    values.put("pattern", Lists.transform(stages, WinningPattern::name));
    if (prizes.stream().anyMatch(prize -> prize.length() > Programme.LONGEST_TEXT)) {
      throw settings.get("prize").fault(message("programme.text", Programme.LONGEST_TEXT));
    }
    if (!Patterns.prizes(prizes).isEmpty()) {
      values.put("prize", prizes);
    }
    return new Programme.Game(title(), ConfigValueFactory.fromMap(values), 0);
  }

  private String title() {
    Setting title = settings.get("title");
    if (title.isPresent() && title.text().length() > Programme.LONGEST_TEXT) {
      throw title.fault(message("programme.text", Programme.LONGEST_TEXT));
    }
    return title.isPresent() ? title.text().strip() : "";
  }

  private static boolean isFile(Setting items) {
    return !ItemList.isBuiltIn(items) && items.input().equals(items.path());
  }
}
