package arcade.internal.frontend;

import static arcade.internal.Catalogue.message;

import arcade.internal.terminal.Key;
import arcade.spi.Banner;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Numbers;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.View;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * A list to choose from, with a row of further choices below it. As a view it is plain output; a
 * live screen draws it with the choice that the arrow keys have reached.
 *
 * @param banner what stands above the list, as large as there is room for; it may be empty. Under a
 *     banner, a live screen shows no numbers
 * @param <T> what choosing gives
 */
public record Choices<T>(String banner, List<Choice<T>> list, List<Choice<T>> row) implements View {
  private static final int PAGE = 10;
  private static final int TALLEST_BANNER = 11;

  /** A row alone, in which nothing is reached until an arrow key is pressed, so Enter is idle. */
  public static <T> Choices<T> row(List<Choice<T>> row) {
    return new Choices<>("", List.of(), row);
  }

  @Override
  public Text plain() {
    Text lines =
        Text.stack(Lists.transform(list, choice -> line(choice, false)))
            .above(row.isEmpty() ? Text.EMPTY : Text.BLANK)
            .above(Text.stack(Lists.transform(row, choice -> line(choice, false))));
    return banner.isEmpty()
        ? lines
        : Text.of(Style.HEADING, banner).above(Text.BLANK).above(lines).above(Text.BLANK);
  }

  @Override
  public Text spoken() {
    return Text.stack(
        Lists.transform(
            all(), choice -> Text.of(choice.key() + ": " + choice.label().toString().strip())));
  }

  /** The choice that is reached at first; -1 for none. */
  int first() {
    return list.isEmpty() && row.size() != 1 ? -1 : 0;
  }

  /** As much of the list as fits, around the choice that is reached. */
  Text listed(Canvas canvas, int reached) {
    Text about = about(canvas.width(), reached);
    int shown = Math.min(list.size(), Math.max(3, canvas.height() - about.height()));
    int first = Math.max(0, Math.min(reached - shown / 2, list.size() - shown));
    List<Text> lines = new ArrayList<>();
    for (int index = first; index < first + shown; index++) {
      boolean hidesMore =
          index == first ? first > 0 : index == first + shown - 1 && index < list.size() - 1;
      lines.add(
          hidesMore
              ? Text.of(
                  Style.MUTED, (index == first ? "   ↑  " : "   ↓  ") + message("choose.more"))
              : liveLine(list.get(index), index == reached));
    }
    Text text =
        canvas.firstFitting(
            List.of(
                Layout.wrapped(Text.stack(lines), canvas.width()),
                Layout.cut(Text.stack(lines), canvas.width())),
            fitted -> Layout.column(List.of(fitted, about)));
    Text name =
        Banner.of(
            Style.HEADING,
            banner,
            new Canvas(
                canvas.width(), Math.min(TALLEST_BANNER, canvas.height() - text.height() - 1)));
    return name.height() == 1 ? text : Layout.column(List.of(name, Text.BLANK, text));
  }

  /**
   * What is said of the reached choice, in a box that suits every choice, so that nothing moves.
   */
  private Text about(int width, int reached) {
    List<Text> abouts =
        list.stream()
            .filter(choice -> !choice.about().isEmpty())
            .map(choice -> Text.wrapped(choice.about(), width))
            .toList();
    Text about =
        Layout.wrapped(
            Text.of(Style.MUTED, reached < list.size() ? list.get(reached).about() : ""), width);
    return abouts.isEmpty()
        ? Text.EMPTY
        : Layout.centred(
            Text.BLANK.above(about),
            width,
            1 + abouts.stream().mapToInt(Text::height).max().orElseThrow());
  }

  /** The row, on as many lines as it needs. */
  Text row(int width, int reached) {
    List<Text> lines = new ArrayList<>();
    Text line = Text.EMPTY;
    for (int index = 0; index < row.size(); index++) {
      String words = row.get(index).key() + " " + row.get(index).names().get(0) + " ";
      Text item =
          list.size() + index == reached
              ? Text.of(Style.NEWEST, "> " + words)
              : Text.of("  " + words);
      if (line.height() > 0 && line.width() + item.width() >= width) {
        lines.add(line);
        line = Text.EMPTY;
      }
      line = Layout.row(1, List.of(line, item));
    }
    lines.add(line);
    return Layout.column(lines);
  }

  /** What some typed text picks. */
  public Optional<T> pick(String typed) {
    return all().stream()
        .filter(choice -> !typed.isEmpty() && choice.isPickedBy(Numbers.narrow(typed)))
        .findFirst()
        .map(Choice::value);
  }

  /** What Enter stands for on an empty line. */
  String key(int reached) {
    return reached < 0 ? "" : all().get(reached).key();
  }

  /** The choice that a key leads to; empty if it is not one that moves, or there is no choice. */
  OptionalInt moved(int reached, Key.Named key) {
    int count = all().size();
    return count == 0
        ? OptionalInt.empty()
        : switch (key) {
          case UP, LEFT -> OptionalInt.of((reached <= 0 ? count : reached) - 1);
          case DOWN, RIGHT -> OptionalInt.of((reached + 1) % count);
          case PAGE_UP -> OptionalInt.of(Math.max(0, reached - PAGE));
          case PAGE_DOWN -> OptionalInt.of(Math.min(count - 1, reached + PAGE));
          case HOME -> OptionalInt.of(0);
          case END -> OptionalInt.of(count - 1);
          default -> OptionalInt.empty();
        };
  }

  private List<Choice<T>> all() {
    return Stream.concat(list.stream(), row.stream()).toList();
  }

  private Text liveLine(Choice<T> choice, boolean reached) {
    if (banner.isEmpty()) {
      return line(choice, reached);
    }
    return Text.of(
        reached ? Style.NEWEST : Style.PLAIN,
        (reached ? "> " : "  ") + choice.label().toString().strip() + " ");
  }

  private Text line(Choice<T> choice, boolean reached) {
    int digits = Math.max(2, Integer.toString(list.size()).length());
    Text lead =
        Text.of(
            reached ? Style.NEWEST : Style.HEADING,
            (reached ? ">" : " ") + Strings.padStart(choice.key(), digits, ' ') + " ");
    return Text.columns(0, List.of(lead, choice.label()));
  }
}
