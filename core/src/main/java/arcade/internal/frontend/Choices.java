package arcade.internal.frontend;

import arcade.internal.terminal.Key;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Numbers;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.View;
import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A list to choose from, with a row of further choices below it, and the one that the arrow keys
 * have reached. As a view it is the list; a live screen puts the row above the prompt.
 *
 * @param <T> what choosing gives
 */
public final class Choices<T> implements View {
  private static final int PAGE = 10;

  private final List<Choice<T>> all = new ArrayList<>();
  private final int listed;
  private int reached;

  /** Choices with the first one reached. */
  public Choices(List<Choice<T>> list, List<Choice<T>> row) {
    all.addAll(list);
    all.addAll(row);
    listed = list.size();
  }

  /** A row in which nothing is reached until an arrow key is pressed, so a stray Enter is idle. */
  public static <T> Choices<T> unreached(List<Choice<T>> row) {
    Choices<T> choices = new Choices<>(List.of(), row);
    choices.reached = -1;
    return choices;
  }

  @Override
  public Text plain() {
    List<Text> lines = new ArrayList<>();
    for (int index = 0; index < all.size(); index++) {
      lines.add(index == listed ? Text.BLANK.above(line(index, " ")) : line(index, " "));
    }
    return Text.stack(lines);
  }

  /** As much of the list as fits, around the choice that is reached. */
  @Override
  public Text screen(Canvas canvas) {
    int shown = Math.min(listed, Math.max(3, canvas.height()));
    int first = Math.max(0, Math.min(reached - shown / 2, listed - shown));
    List<Text> lines = new ArrayList<>();
    for (int index = first; index < first + shown; index++) {
      boolean hidesMore =
          index == first ? first > 0 : index == first + shown - 1 && index < listed - 1;
      lines.add(
          hidesMore
              ? Text.of(Style.MUTED, index == first ? "   ↑  more" : "   ↓  more")
              : line(index, index == reached ? ">" : " "));
    }
    return Layout.cut(Text.stack(lines), canvas.width());
  }

  /** The row, on as many lines as it needs. */
  Text row(int width) {
    List<Text> lines = new ArrayList<>();
    Text line = Text.EMPTY;
    for (int index = listed; index < all.size(); index++) {
      Choice<T> choice = all.get(index);
      String words = choice.key() + " " + choice.names().get(0) + " ";
      Text item = index == reached ? Text.of(Style.NEWEST, "> " + words) : Text.of("  " + words);
      if (line.height() > 0 && line.width() + item.width() >= width) {
        lines.add(line);
        line = Text.EMPTY;
      }
      line = Layout.row(1, List.of(line, item));
    }
    lines.add(line);
    return Layout.column(lines);
  }

  Optional<T> pick(String typed) {
    for (Choice<T> choice : all) {
      if (!typed.isEmpty() && choice.isPickedBy(Numbers.narrow(typed))) {
        return Optional.of(choice.value());
      }
    }
    return Optional.empty();
  }

  /** What Enter stands for on an empty line. */
  String reachedKey() {
    return reached < 0 ? "" : all.get(reached).key();
  }

  /** Follows a key, and says whether it was one that moves. */
  boolean move(Key.Named key) {
    switch (key) {
      case UP, LEFT -> reached = (reached <= 0 ? all.size() : reached) - 1;
      case DOWN, RIGHT -> reached = (reached + 1) % all.size();
      case PAGE_UP -> reached = Math.max(0, reached - PAGE);
      case PAGE_DOWN -> reached = Math.min(all.size() - 1, reached + PAGE);
      case HOME -> reached = 0;
      case END -> reached = all.size() - 1;
      default -> {
        return false;
      }
    }
    return true;
  }

  private Text line(int index, String pointer) {
    Choice<T> choice = all.get(index);
    int digits = Math.max(2, Integer.toString(listed).length());
    String key = pointer + Strings.padStart(choice.key(), digits, ' ') + " ";
    Text lead = Text.of(pointer.isBlank() ? Style.HEADING : Style.NEWEST, key);
    return Text.columns(0, List.of(lead, choice.label()));
  }
}
