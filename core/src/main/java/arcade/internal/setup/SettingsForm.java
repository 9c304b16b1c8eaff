package arcade.internal.setup;

import static arcade.internal.Catalogue.message;

import arcade.internal.frontend.Field;
import arcade.internal.frontend.Form;
import arcade.internal.frontend.TypedPaths;
import arcade.internal.plugins.GameTool;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.Layers;
import arcade.internal.settings.Reading;
import arcade.internal.settings.SettingFault;
import arcade.internal.settings.SettingType;
import arcade.kit.lists.KeptLists;
import arcade.spi.Audience;
import arcade.spi.Canvas;
import arcade.spi.Fault;
import arcade.spi.FollowUp;
import arcade.spi.Game;
import arcade.spi.Text;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A form that is built from typed settings, and checked by trying them out. */
final class SettingsForm implements Form {
  /**
   * The name of the row that drops every answer. It comes out from behind "More" when one is wrong.
   */
  static final String DEFAULTS = ":defaults";

  private static final int MOST_ENTRIES = 20;
  private static final int MOST_NUMBERS_OFFERED = 60;

  private final Subject subject;
  private final Map<String, String> answers;
  private final Surroundings around;
  private final Layers settings;

  /** Those with the usual value in each field that has none. */
  private final Layers shown;

  /** What the game is shown for a note, a picture or an offer. */
  private final Reading reading;

  private final Map<String, String> faults = new HashMap<>();
  private final List<String> remarks;
  private final List<FollowUp> followUps;
  private final List<Field> fields = new ArrayList<>();

  /** Where and when a form is filled in. */
  record Surroundings(TypedPaths paths, Shell shell, LocalDate today) {}

  /** A form with these answers, and perhaps a fault that acting on them has found. */
  SettingsForm(
      Subject subject,
      Map<String, String> answers,
      Optional<SettingFault> found,
      Surroundings around) {
    this.subject = subject;
    this.answers = answers;
    this.around = around;
    settings = subject.base().answering(answers);
    reading = new Reading(settings);
    shown = settings.answering(subject.usualValues(settings, reading));
    found.ifPresent(this::blame);
    Map<String, String> notes = new HashMap<>();
    subject.settings().forEach(setting -> attempt(() -> notes.put(setting.name(), note(setting))));
    Reading tried = new Reading(settings);
    attempt(() -> subject.check().accept(tried.checked()));
    remarks = tried.takeRemarks();
    followUps = tried.offers();
    for (Declaration setting : subject.settings()) {
      Field field = field(setting, notes.getOrDefault(setting.name(), ""));
      if (setting.isRepeatable()) {
        fields.addAll(new TextFields(setting, shown).of(field));
      } else {
        fields.add(field);
      }
      if (setting.form().isList()) {
        fields.add(
            Field.link(field.name(), message("list.open"), field.words().about(), field.isRare()));
      }
    }
    for (FollowUp next : followUps) {
      fields.add(Field.link(next.label(), next.label(), "", false));
    }
    if (!answers.isEmpty() && subject.way().isPresent()) {
      fields.add(
          Field.link(
              DEFAULTS,
              message("form.defaults"),
              message("form.defaults.about"),
              faults.isEmpty()));
    }
  }

  /** The answers that differ from the form's starting values. */
  Map<String, String> answers() {
    return answers;
  }

  Layers settings() {
    return settings;
  }

  @Override
  public String title() {
    return subject.title();
  }

  @Override
  public String action() {
    return subject.action();
  }

  @Override
  public List<Field> fields() {
    return fields;
  }

  @Override
  public String problem() {
    return faults.getOrDefault("", "");
  }

  @Override
  public String command() {
    return subject
        .way()
        .filter(
            any ->
                isComplete()
                    && subject.settings().stream().noneMatch(setting -> setting.form().isSecret()))
        .map(
            way ->
                around
                    .shell()
                    .command(
                        way.game(),
                        Stream.concat(
                                way.tool().stream().map(GameTool::name),
                                reading.flagsToShow().arguments().stream())
                            .toList()))
        .orElse("");
  }

  @Override
  public Text picture(String field, Canvas room) {
    return subject
        .way()
        .filter(any -> settings.has(TextFields.settingOf(field)) && !faults.containsKey(field))
        .map(way -> way.game().rules().illustrate(TextFields.settingOf(field), reading, room))
        .filter(picture -> picture.height() > 0)
        .orElseGet(
            () -> {
              Text all = remarks(room.width());
              return new Text(all.lines().subList(0, Math.min(all.height(), room.height())));
            });
  }

  @Override
  public Text remarks(int width) {
    return Text.stack(Lists.transform(remarks, remark -> Text.wrapped(remark, width - 4)));
  }

  /**
   * Giving a setting a value also gives those that it implies, and taking it away takes them away.
   */
  @Override
  public SettingsForm with(String field, String text) {
    Declaration setting = subject.setting(TextFields.settingOf(field));
    String typed = setting.isRepeatable() ? new TextFields(setting, shown).with(field, text) : text;
    String value =
        setting.type().kind() == SettingType.Kind.FILE ? around.paths().cleaned(typed) : typed;
    Map<String, String> changed =
        new Answering(subject, answers, shown, this::offered).with(setting, value);
    return new SettingsForm(subject, changed, Optional.empty(), around);
  }

  /** This form with some answers, given one after the other. */
  SettingsForm withAll(Map<String, String> given) {
    SettingsForm form = this;
    for (Map.Entry<String, String> answer : given.entrySet()) {
      form = form.with(answer.getKey(), answer.getValue());
    }
    return form;
  }

  /** The next step that a row stands for; empty if the row is a setting's. */
  Optional<FollowUp> followUp(String field) {
    return followUps.stream().filter(next -> next.label().equals(field)).findFirst();
  }

  @Override
  public Optional<String> listField(Optional<Field> focus) {
    List<String> lists =
        subject.settings().stream()
            .filter(setting -> setting.form().isList())
            .map(Declaration::name)
            .toList();
    if (focus
        .filter(Field::takesText)
        .filter(field -> field.most() > 0 || field.typing() == Field.Typing.SECRET)
        .isPresent()) {
      return Optional.empty();
    }
    return focus
        .map(Field::name)
        .filter(lists::contains)
        .or(
            () ->
                lists.stream()
                    .filter(name -> !subject.rare().contains(subject.setting(name)))
                    .findFirst());
  }

  @Override
  public String completed(String path) {
    String file = around.paths().completed(path);
    String[] lists =
        new KeptLists(reading.dataFolder().orElseThrow())
            .names().stream().filter(name -> name.startsWith(path)).toArray(String[]::new);
    boolean isList =
        file.equals(path) && lists.length > 0 && listField(Optional.empty()).isPresent();
    return isList ? StringUtils.getCommonPrefix(lists) : file;
  }

  /** What the game makes of a setting. Reading it checks its type. */
  private String note(Declaration setting) {
    boolean isPresent = settings.get(setting.name()).isPresent();
    if (isPresent && !setting.form().replacedBy().isEmpty()) {
      return Files.isRegularFile(settings.get(setting.name()).path()) ? message("form.exists") : "";
    }
    return subject
        .way()
        .filter(any -> reading.get(setting.name()).isPresent())
        .flatMap(way -> way.game().rules().describe(setting.name(), reading))
        .orElse("");
  }

  private Field field(Declaration setting, String note) {
    List<Game.Offer> offered = offered(setting);
    SettingType type = setting.type();
    boolean isList =
        type.kind() == SettingType.Kind.NAMES
            || (type.kind() == SettingType.Kind.CHOICE && type.several());
    Field.Typing typing =
        switch (type.kind()) {
          case SWITCH, SECTION -> Field.Typing.NOTHING;
          case CHOICE -> type.isOpen() ? Field.Typing.TEXT : Field.Typing.NOTHING;
          case NUMBER, TEXT, TEXTS, NAMES ->
              setting.form().isSecret() ? Field.Typing.SECRET : Field.Typing.TEXT;
          case FILE -> Field.Typing.PATH;
        };
    String name = setting.name();
    return new Field(
        name,
        new FieldWords(subject.way(), setting, offered),
        typing,
        isList ? Math.min(type.max(), MOST_ENTRIES) : 0,
        shown.display(name),
        values(setting, offered, isList),
        faults.containsKey(name) ? inWords(faults.get(name)) : note,
        faults.containsKey(name),
        subject.rare().contains(setting));
  }

  /** The values that Left and Right go through. */
  private List<String> values(Declaration setting, List<Game.Offer> offered, boolean isList) {
    if (setting.isSwitch()) {
      return setting.standardText().isEmpty()
          ? List.of("", "false", "true")
          : List.of("false", "true");
    }
    List<String> values = new ArrayList<>(Lists.transform(offered, Game.Offer::value));
    if (values.isEmpty()) {
      if (setting.type().kind() == SettingType.Kind.NUMBER) {
        numbers(setting).forEach(number -> values.add(number.toString()));
      }
      values.addAll(setting.type().listed());
    }
    if (setting.form().isList()) {
      values.addAll(new KeptLists(reading.dataFolder().orElseThrow()).names());
    }
    boolean hasUsual = subject.usual(setting.name(), reading).isPresent();
    if (setting.standardText().isEmpty()
        && !isList
        && !hasUsual
        && (!values.isEmpty() || !settings.display(setting.name()).isEmpty())) {
      values.add(0, "");
    }
    return values;
  }

  /**
   * The declared steps with the current value among them; or else its neighbours, or the whole
   * range.
   */
  private Set<Integer> numbers(Declaration setting) {
    SettingType type = setting.type();
    Set<Integer> numbers = new TreeSet<>(setting.form().steps());
    Integer current = Ints.tryParse(settings.display(setting.name()));
    if (numbers.isEmpty()) {
      long middle = current == null ? type.min() : current;
      LongStream.rangeClosed(
              Math.max(type.min(), middle - MOST_NUMBERS_OFFERED),
              Math.min(type.max(), middle + MOST_NUMBERS_OFFERED))
          .forEach(number -> numbers.add((int) number));
    }
    Optional.ofNullable(current).ifPresent(numbers::add);
    return numbers;
  }

  private List<Game.Offer> offered(Declaration setting) {
    return subject.offers(setting.name(), reading, around.today());
  }

  private void attempt(Runnable check) {
    try {
      Audience.current().calling(this::fieldFor).run(check);
    } catch (SettingFault fault) {
      blame(fault);
    } catch (Fault fault) {
      faults.putIfAbsent("", fault.getMessage());
    }
  }

  /** Puts a fault beside its field. */
  private void blame(SettingFault fault) {
    if (subject.settings().stream().anyMatch(setting -> setting.name().equals(fault.setting()))) {
      faults.putIfAbsent(fault.setting(), fault.problem());
    } else {
      faults.putIfAbsent("", fault.getMessage());
    }
  }

  /** A fault as its field shows it. Where rows offer the ways out, it needs only its first line. */
  private String inWords(String problem) {
    String needed = followUps.isEmpty() ? problem : StringUtils.substringBefore(problem, "\n");
    return StringUtils.capitalize(needed.replace('\n', ' '));
  }

  /** What a flag is called here. */
  private String fieldFor(String flag) {
    String name = flag.replaceFirst("--(no-)?", "");
    return settings.has(name)
        ? message("form.field", new FieldWords(subject.way(), subject.setting(name)).label())
        : flag;
  }
}
