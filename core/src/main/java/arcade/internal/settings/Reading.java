package arcade.internal.settings;

import static arcade.internal.Catalogue.message;
import static java.util.stream.Collectors.toMap;

import arcade.spi.Fault;
import arcade.spi.FollowUp;
import arcade.spi.Setting;
import arcade.spi.Settings;
import com.google.common.collect.Lists;
import com.typesafe.config.ConfigObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The settings as a game or a tool gets them for one piece of work, and what it says of them.
 *
 * <p>Here the declared {@code excludes} and {@code needs} are settled. Of two settings that exclude
 * each other, the one from the weaker source is back at its default. So is one from a file or a
 * preset that lacks what it needs. Anything else that can't be honoured is refused.
 */
public final class Reading implements Settings {
  private final SettingsInForce settled;
  private final List<Fault> faults = new ArrayList<>();
  private final Set<String> remarks;
  private final Set<FollowUp> offers;

  /** Settles some settings. What is wrong with them waits for {@link #checked}. */
  public Reading(SettingsInForce settings) {
    this(settings, new LinkedHashSet<>(), new LinkedHashSet<>());
  }

  private Reading(SettingsInForce settings, Set<String> remarks, Set<FollowUp> offers) {
    this.remarks = remarks;
    this.offers = offers;
    List<SettingsInForce.Entry> given = new ArrayList<>();
    for (SettingsInForce.Entry entry : settings.stated()) {
      try {
        settings.get(entry.name());
        if (entry.declaration().isAskedForBy(entry.argument())) {
          given.add(entry);
        }
      } catch (Fault wrongType) {
        faults.add(wrongType);
      }
    }
    given.sort(Comparator.comparing(entry -> entry.value().source().kind()));
    List<SettingsInForce.Entry> kept = withWhatTheyNeed(withoutExcluded(given));
    given.removeAll(kept);
    settled = settings.without(Lists.transform(given, SettingsInForce.Entry::name));
  }

  /**
   * This, if every setting can be honoured.
   *
   * @throws Fault for the first that can't
   */
  public Reading checked() {
    if (!faults.isEmpty()) {
      throw faults.get(0);
    }
    return this;
  }

  @Override
  public Setting get(String name) {
    return settled.get(name);
  }

  @Override
  public Settings expanding(String setting, Path file, ConfigObject values) {
    return new Reading(settled.without(List.of(setting)).underFile(file, values), remarks, offers)
        .checked();
  }

  @Override
  public Optional<Path> dataFolder() {
    return settled.dataFolder();
  }

  @Override
  public void remark(String line) {
    remarks.add(line);
  }

  @Override
  public void offer(FollowUp next) {
    offers.add(next);
  }

  /** What the game has remarked. */
  public List<String> remarks() {
    return List.copyOf(remarks);
  }

  /** The next steps that the game has offered. */
  public List<FollowUp> offers() {
    return List.copyOf(offers);
  }

  /** The flags that would give the same settings again, apart from the seed. */
  public Flags flagsToSave() {
    return flags(entry -> !entry.declaration().isInherited());
  }

  /** A flag for every setting that has another value than its default. */
  public Flags flagsToShow() {
    return flags(entry -> !entry.value().display().equals(entry.declaration().standardText()));
  }

  private Flags flags(Predicate<SettingsInForce.Entry> wanted) {
    Map<String, String> values = new LinkedHashMap<>();
    for (SettingsInForce.Entry entry : settled.stated()) {
      if (entry.value().isPresent() && wanted.test(entry)) {
        values.put(entry.name(), entry.argument());
      }
    }
    return settled.flags(values);
  }

  /** Of settings in order of strength, those that no stronger one excludes. */
  private List<SettingsInForce.Entry> withoutExcluded(List<SettingsInForce.Entry> given) {
    List<SettingsInForce.Entry> kept = new ArrayList<>();
    for (SettingsInForce.Entry entry : given) {
      boolean isBeaten =
          kept.stream()
              .anyMatch(
                  other ->
                      other.value().overrides(entry.value())
                          && (clash(entry, other).isPresent() || clash(other, entry).isPresent()));
      if (!isBeaten) {
        kept.forEach(
            other -> clash(entry, other).or(() -> clash(other, entry)).ifPresent(faults::add));
        kept.add(entry);
      }
    }
    return kept;
  }

  private List<SettingsInForce.Entry> withWhatTheyNeed(List<SettingsInForce.Entry> given) {
    Map<String, String> values =
        given.stream().collect(toMap(SettingsInForce.Entry::name, SettingsInForce.Entry::argument));
    List<SettingsInForce.Entry> kept = new ArrayList<>();
    for (SettingsInForce.Entry entry : given) {
      List<Condition> needs = entry.declaration().needs();
      if (needs.isEmpty()
          || entry.argument().equalsIgnoreCase(entry.declaration().standardText())
          || needs.stream().anyMatch(need -> need.holdsAmong(values))) {
        kept.add(entry);
      } else if (entry.value().source().isForThisGame()) {
        String any =
            needs.stream()
                .map(Condition::flag)
                .reduce((one, other) -> message("or", one, other))
                .orElseThrow();
        faults.add(entry.value().fault(message("fault.needs", any)));
      }
    }
    return kept;
  }

  /** The refusal of a setting that is declared to exclude another. */
  private static Optional<Fault> clash(SettingsInForce.Entry entry, SettingsInForce.Entry other) {
    return entry.declaration().excludes().stream()
        .filter(excluded -> excluded.holdsAmong(Map.of(other.name(), other.argument())))
        .findFirst()
        .map(excluded -> entry.value().fault(message("fault.excludes", excluded.flag())));
  }
}
