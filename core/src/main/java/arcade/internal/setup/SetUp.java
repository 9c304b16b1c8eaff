package arcade.internal.setup;

import static arcade.internal.Catalogue.message;

import arcade.internal.frontend.Environment;
import arcade.internal.frontend.Form;
import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.Languages;
import arcade.internal.frontend.TypedPaths;
import arcade.internal.lists.MyLists;
import arcade.internal.saves.Preferences;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.Layers;
import arcade.internal.settings.Preset;
import arcade.internal.settings.Reading;
import arcade.internal.settings.SettingFault;
import arcade.internal.settings.SettingType;
import arcade.kit.lists.KeptLists;
import arcade.spi.Fault;
import arcade.spi.FollowUp;
import arcade.spi.Game;
import arcade.spi.Text;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.inject.Inject;
import com.google.inject.Provider;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** Gets the settings for a game or a tool from the user, and remembers those given in the menu. */
public final class SetUp {
  /** With no more settings than this, a form shows them all at once. */
  private static final int FEW = 8;

  /** After a setting's name, the key of the newest offer that its form has opened on. */
  private static final String SEEN = ".seen";

  private final Configuration configuration;
  private final Preferences preferences;
  private final Frontend frontend;
  private final TypedPaths paths;
  private final Shell shell;
  private final MyLists lists;
  private final Provider<Detours> detours;
  private final Environment environment;

  /** When a form is shown, and whether it has a memory. */
  public enum Asking {
    /** Only on a terminal, if the preset asks what no flag has answered. Nothing is remembered. */
    BY_FLAGS,
    /** Always. */
    ALWAYS,
    /** Only if the remembered answers no longer work. */
    AS_LAST_TIME
  }

  @Inject
  SetUp(
      Configuration configuration,
      Preferences preferences,
      Frontend frontend,
      Environment environment,
      Shell shell,
      MyLists lists,
      Provider<Detours> detours) {
    this.lists = lists;
    this.detours = detours;
    this.configuration = configuration;
    this.preferences = preferences;
    this.frontend = frontend;
    this.shell = shell;
    paths = new TypedPaths(environment);
    this.environment = environment;
  }

  /** A way's settings before any answer. */
  public Layers settings(Way way) {
    return configuration.layers(
        way.game().section(),
        way.tool().map(tool -> tool.section().declarations()).orElse(List.of()),
        way.preset());
  }

  /**
   * What some work makes of the settings that the user gives; empty if they go back.
   *
   * @param check finds what the work would refuse, and changes nothing
   */
  public <T> Optional<T> ask(
      Way way, Asking asking, Consumer<Reading> check, Function<Layers, T> work) {
    Layers base = settings(way);
    List<Declaration> questions =
        base.declarations(way.preset().map(Preset::asked).orElse(List.of())).stream()
            .filter(setting -> !base.isGiven(setting.name()))
            .toList();
    if (asking == Asking.BY_FLAGS && (questions.isEmpty() || !frontend.isAttended())) {
      return Optional.of(work.apply(base));
    }
    List<Declaration> all = way.declarations();
    List<Declaration> asked =
        way.preset()
            .flatMap(Preset::form)
            .map(base::declarations)
            .orElse(
                !questions.isEmpty()
                    ? questions
                    : all.stream().filter(setting -> !setting.isInherited()).limit(FEW).toList());
    if (way.preset().flatMap(Preset::form).filter(List::isEmpty).isPresent()) {
      return Optional.of(work.apply(base.answering(way.given())));
    }
    List<Declaration> rare =
        new ArrayList<>(way.preset().flatMap(Preset::more).map(base::declarations).orElse(all));
    rare.removeIf(
        setting ->
            asked.contains(setting)
                || all.stream().anyMatch(file -> file.form().replacedBy().equals(setting.name())));
    Iterable<Declaration> fields = Iterables.concat(asked, rare);
    boolean isAtMenu = asking != Asking.BY_FLAGS && frontend.isAttended();
    Layers local =
        isAtMenu
            ? base.suggesting(
                Maps.filterKeys(
                    customs(fields),
                    name -> way.preset().stream().noneMatch(preset -> preset.hasUsers(name))))
            : base;
    Subject subject =
        new Subject(
            way.title(),
            way.words("action", "").orElse(message("form.start")),
            Optional.of(way),
            local.suggesting(startingValues(way, base, fields)),
            asked,
            rare,
            check);
    return fill(subject, asking, work);
  }

  /** The same between a game and the next, where an answer beats even a flag. */
  public <T> Optional<T> askAgain(
      Way way,
      Layers settings,
      List<String> names,
      Consumer<Reading> check,
      Function<Layers, T> work) {
    List<Declaration> asked = settings.declarations(names);
    return asked.isEmpty()
        ? Optional.of(work.apply(settings))
        : fill(
            new Subject(
                message("next.title"),
                message("form.start"),
                Optional.of(way),
                settings,
                asked,
                List.of(),
                check),
            Asking.BY_FLAGS,
            work);
  }

  SettingsForm form(Subject subject, Map<String, String> answers) {
    return new SettingsForm(subject, answers, Optional.empty(), surroundings());
  }

  private <T> Optional<T> fill(Subject subject, Asking asking, Function<Layers, T> work) {
    Way way = subject.way().orElseThrow();
    boolean remembers = asking != Asking.BY_FLAGS && frontend.isAttended();
    Map<String, String> known =
        asking == Asking.AS_LAST_TIME
            ? preferences.lastAnswers(way.id())
            : preferences.answers(way.id());
    Map<String, String> stamps = new TreeMap<>();
    SettingsForm form =
        form(subject, remembers ? Maps.filterKeys(known, subject.base()::has) : Map.of());
    boolean hasNews = false;
    for (Map.Entry<String, Game.Newest> newest : subject.newest().entrySet()) {
      String key = newest.getKey() + SEEN;
      stamps.put(key, newest.getValue().stamp());
      if (!remembers || !newest.getValue().stamp().equals(known.get(key))) {
        form = form.with(newest.getKey(), newest.getValue().value());
        hasNews = true;
      }
    }
    form = form.withAll(way.given());
    boolean skip =
        asking == Asking.AS_LAST_TIME
            && !hasNews
            && form.isComplete()
            && (!remembers || preferences.knows(way.id()));
    for (; ; skip = false) {
      Form.Filled filled = skip ? new Form.Filled(form, true) : frontend.fill(form);
      form = (SettingsForm) filled.form();
      if (filled.opened().isPresent()) {
        Optional<SettingsForm> back = visit(subject, form, filled.opened().get(), filled.pasted());
        if (back.isEmpty()) {
          return Optional.empty();
        }
        form = back.get();
        continue;
      }
      if (remembers && configuration.hostSettings().get("save").isOn()) {
        Map<String, String> kept = absolute(subject, form);
        kept.putAll(stamps);
        preferences.keep(
            way.id(), kept, filled.isAccepted() && way.tool().isEmpty(), frontend::warn);
      }
      if (!filled.isAccepted()) {
        return Optional.empty();
      }
      try {
        Optional<Layers> confirmed = replacing(subject, form.settings());
        if (confirmed.isPresent()) {
          return confirmed.map(work);
        }
      } catch (SettingFault fault) {
        form = new SettingsForm(subject, form.answers(), Optional.of(fault), surroundings());
      }
    }
  }

  /**
   * Goes where a row leads, and gives the form to come back to; empty if its job got done there.
   */
  private Optional<SettingsForm> visit(
      Subject subject, SettingsForm form, String row, String pasted) {
    if (row.equals(SettingsForm.DEFAULTS)) {
      return Optional.of(form(subject, Map.of()).withAll(subject.way().orElseThrow().given()));
    }
    Optional<FollowUp> next = form.followUp(row);
    if (next.isEmpty()) {
      Optional<String> list = lists.pick(fileIn(form, row), pasted);
      return Optional.of(
          list.isPresent() ? form.with(row, list.get()) : form(subject, form.answers()));
    }
    if (next.get() instanceof FollowUp.Answers answers) {
      return Optional.of(form.withAll(answers.answers()));
    }
    boolean isDone = detours.get().take(subject.way().orElseThrow().game(), next.get());
    return isDone ? Optional.empty() : Optional.of(form(subject, form.answers()));
  }

  /** The file that a field names, if it is there and is no kept list. */
  private static Optional<Path> fileIn(SettingsForm form, String field) {
    String value = form.settings().display(field);
    if (value.isEmpty()
        || new KeptLists(new Reading(form.settings()).dataFolder().orElseThrow())
            .find(value)
            .isPresent()) {
      return Optional.empty();
    }
    try {
      return Optional.of(form.settings().get(field).path()).filter(Files::isRegularFile);
    } catch (Fault noPath) {
      return Optional.empty();
    }
  }

  /**
   * Where a form starts otherwise than flags do: by its preset, its language, and for a screen
   * reader.
   */
  private Map<String, String> startingValues(Way way, Layers base, Iterable<Declaration> fields) {
    Map<String, String> values = new HashMap<>();
    way.preset()
        .map(Preset::offInForm)
        .orElse(List.of())
        .forEach(name -> values.put(name, "false"));
    for (Declaration field : fields) {
      if (base.display(field.name()).matches("|en")) {
        way.game()
            .messages()
            .find("setting." + field.name() + ".start")
            .filter(value -> !value.equals("en"))
            .ifPresent(value -> values.put(field.name(), value));
      }
      field
          .form()
          .whenSpoken()
          .filter(any -> configuration.hostSettings().get("screen-reader").isOn())
          .ifPresent(value -> values.put(field.name(), value));
    }
    return values;
  }

  /** The values that are customary where the user lives. */
  private Map<String, String> customs(Iterable<Declaration> fields) {
    Locale place = new Languages(environment).place();
    Map<String, String> values = new HashMap<>();
    for (Declaration field : fields) {
      field.form().startIn(place).ifPresent(value -> values.put(field.name(), value));
    }
    return values;
  }

  private SettingsForm.Surroundings surroundings() {
    return new SettingsForm.Surroundings(paths, shell, environment.now().get().toLocalDate());
  }

  /**
   * The answers to remember, with each file named so that it is found from any folder. A secret is
   * not, and nor is an earlier day.
   */
  private static Map<String, String> absolute(Subject subject, SettingsForm form) {
    Map<String, String> answers = new TreeMap<>(form.answers());
    answers
        .keySet()
        .removeIf(name -> subject.setting(name).form().isSecret() || subject.isDay(name));
    answers.replaceAll(
        (name, value) -> {
          boolean isFile =
              subject.setting(name).type().kind() == SettingType.Kind.FILE
                  && !value.isEmpty()
                  && form.isComplete()
                  && new KeptLists(new Reading(subject.base()).dataFolder().orElseThrow())
                      .find(value)
                      .isEmpty()
                  && Files.exists(form.settings().get(name).path());
          return isFile ? form.settings().get(name).path().toAbsolutePath().toString() : value;
        });
    return answers;
  }

  /**
   * The settings with leave to replace each output file that exists; empty if the user gives none.
   */
  private Optional<Layers> replacing(Subject subject, Layers settings) {
    Layers allowed = settings;
    for (Declaration file : subject.settings()) {
      if (!file.form().replacedBy().isEmpty()
          && settings.get(file.name()).isPresent()
          && Files.isRegularFile(settings.get(file.name()).path())) {
        frontend.say(Text.of(message("replace.file", settings.get(file.name()).path())));
        if (!frontend.asker().confirm(message("replace.prompt")).orElse(false)) {
          return Optional.empty();
        }
        allowed = allowed.answering(Map.of(file.form().replacedBy(), "true"));
      }
    }
    return Optional.of(allowed);
  }
}
