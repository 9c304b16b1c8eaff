package arcade.internal.frontend;

import arcade.internal.terminal.Key;
import arcade.internal.terminal.Terminal;
import com.google.common.collect.Iterables;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A form on a live screen: the model, and how a key updates it. {@link FormScreen} is its view.
 *
 * @param focus the index of the row that keys go to
 * @param edit what is being typed into that row, and is not yet its value
 * @param isLookedAt whether the form has been told of that text so far
 * @param showsRare whether "More" is open
 */
record FormModel(
    Form form,
    int focus,
    Optional<LineEditor> edit,
    boolean isLookedAt,
    boolean showsRare,
    Optional<Form.Filled> result)
    implements Model<FormModel> {
  FormModel(
      Form form,
      int focus,
      Optional<LineEditor> edit,
      boolean showsRare,
      Optional<Form.Filled> result) {
    this(form, focus, edit, false, showsRare, result);
  }

  /** After so long without a key, a path that is being typed is looked at. */
  private static final Duration PAUSE = Duration.ofMillis(400);

  /** What the focus can be on. */
  sealed interface Row {}

  /** A field's value, or one entry of its list. The one past the last entry adds another. */
  record Entry(Field field, int index) implements Row {
    boolean adds() {
      return index == field.entries().size();
    }

    String value() {
      return adds() ? "" : field.entries().get(index);
    }
  }

  /** The two rows that are no field. */
  enum Button implements Row {
    MORE,
    ACTION
  }

  /** A form with the focus on its action or, if something is wrong, on that. */
  static FormModel of(Form form) {
    return new FormModel(form, 0, Optional.empty(), false, Optional.empty()).atFirstProblem();
  }

  List<Row> rows() {
    List<Row> rows = entries(false);
    if (form.fields().stream().anyMatch(Field::isRare)) {
      rows.add(Button.MORE);
    }
    rows.addAll(showsRare ? entries(true) : List.of());
    rows.add(Button.ACTION);
    return rows;
  }

  Row row() {
    return rows().get(focus);
  }

  @Override
  public Duration patience() {
    return row() instanceof Entry entry
            && entry.field().typing() == Field.Typing.PATH
            && edit.filter(line -> !line.isEmpty()).isPresent()
            && !isLookedAt
        ? PAUSE
        : FOREVER;
  }

  @Override
  public boolean isDone() {
    return result.isPresent();
  }

  @Override
  public Frame view(Terminal.Size size) {
    return new FormScreen(this, size).draw();
  }

  @Override
  public FormModel update(Event event) {
    if (event.key() instanceof Key.Typed typed) {
      return typed.character() == ' ' && edit.isEmpty()
          ? change(1)
          : typing(line -> line.typing(typed.character()), "");
    }
    Key.Named key = (Key.Named) event.key();
    return switch (key) {
      case UP -> committed().moved(-1);
      case DOWN -> committed().moved(1);
      case PAGE_UP -> committed().at(0);
      case PAGE_DOWN -> committed().at(Integer.MAX_VALUE);
      case ENTER -> enter();
      case TAB -> tab();
      case ESCAPE, END_OF_INPUT, CLOSED -> committed().ending(false);
      case NONE -> new FormModel(committed().form, focus, edit, true, showsRare, result);
      case BACKSPACE, ERASE_WORD ->
          typing(line -> line.pressing(key), row() instanceof Entry entry ? entry.value() : "");
      default -> edit.isPresent() ? editing(edit.map(line -> line.pressing(key))) : press(key);
    };
  }

  private FormModel press(Key.Named key) {
    return switch (key) {
      case LEFT -> change(-1);
      case RIGHT -> change(1);
      case HOME -> at(0);
      case END -> at(Integer.MAX_VALUE);
      case DELETE -> typing(UnaryOperator.identity(), "").committed();
      default -> this;
    };
  }

  /** Takes the action, opens "More", or moves on from a field unless it is wrong. */
  private FormModel enter() {
    if (row() == Button.ACTION) {
      return form.isComplete() ? ending(true) : atFirstProblem();
    }
    if (row() == Button.MORE
        || (row() instanceof Entry link && link.field().typing() == Field.Typing.ELSEWHERE)) {
      return change(1);
    }
    FormModel done = committed();
    return edit.isPresent()
            && done.row() instanceof Entry entry
            && entry.field().isWrong()
            && entry.field().most() == 0
        ? done
        : done.moved(
            done.moved(1).row() instanceof Entry next
                    && next.field().typing() == Field.Typing.ELSEWHERE
                ? 2
                : 1);
  }

  private FormModel tab() {
    return edit.isPresent()
            && row() instanceof Entry entry
            && entry.field().typing() == Field.Typing.PATH
        ? editing(Optional.of(new LineEditor(form.completed(edit.get().text()), "", "")))
        : committed().moved(1);
  }

  private FormModel change(int step) {
    if (row() instanceof Entry entry) {
      Field field = entry.field();
      return field.typing() == Field.Typing.ELSEWHERE
          ? new FormModel(
              form,
              focus,
              edit,
              showsRare,
              Optional.of(new Form.Filled(form, false, Optional.of(field.name()))))
          : answering(
              entry,
              entry.adds()
                  ? field.words().newEntry(entry.index() + 1)
                  : field.stepped(entry.index(), step));
    }
    return new FormModel(form, focus, edit, showsRare != (row() == Button.MORE), result);
  }

  /**
   * Edits the row's text, which starts as given: typing replaces a value, and erasing amends it.
   */
  private FormModel typing(UnaryOperator<LineEditor> key, String start) {
    return row() instanceof Entry entry
            && entry.field().typing() != Field.Typing.NOTHING
            && entry.field().typing() != Field.Typing.ELSEWHERE
        ? editing(Optional.of(key.apply(edit.orElse(new LineEditor(start, "", "")))))
        : this;
  }

  private FormModel committed() {
    return edit.isPresent() && row() instanceof Entry entry
        ? answering(entry, edit.get().text())
        : this;
  }

  private FormModel answering(Entry entry, String text) {
    return new FormModel(
            form.with(entry.field().name(), entry.field().with(entry.index(), text)),
            focus,
            Optional.empty(),
            showsRare,
            result)
        .at(focus);
  }

  private FormModel atFirstProblem() {
    FormModel open =
        new FormModel(
            form,
            0,
            edit,
            showsRare
                || form.fields().stream().anyMatch(field -> field.isWrong() && field.isRare()),
            result);
    return open.at(
        Iterables.indexOf(
            open.rows(),
            row ->
                row == Button.ACTION || (row instanceof Entry entry && entry.field().isWrong())));
  }

  private FormModel moved(int step) {
    return at(Math.floorMod(focus + step, rows().size()));
  }

  private FormModel at(int row) {
    return new FormModel(form, Math.min(row, rows().size() - 1), edit, showsRare, result);
  }

  private FormModel editing(Optional<LineEditor> line) {
    return new FormModel(form, focus, line, showsRare, result);
  }

  private FormModel ending(boolean accepted) {
    return new FormModel(
        form, focus, edit, showsRare, Optional.of(new Form.Filled(form, accepted)));
  }

  private List<Row> entries(boolean rare) {
    List<Row> rows = new ArrayList<>();
    for (Field field : form.fields()) {
      int count = field.entries().size() + (field.entries().size() < field.most() ? 1 : 0);
      for (int index = 0; index < count && field.isRare() == rare; index++) {
        rows.add(new Entry(field, index));
      }
    }
    return rows;
  }
}
