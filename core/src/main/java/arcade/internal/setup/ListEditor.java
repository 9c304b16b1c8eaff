package arcade.internal.setup;

import static arcade.internal.Catalogue.message;

import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.Question;
import arcade.internal.settings.KeptLists;
import arcade.internal.terminal.Key;
import arcade.kit.Numbers;
import arcade.spi.Canvas;
import arcade.spi.Fault;
import arcade.spi.Layout;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.View;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Lets the user type, paste, change and delete the lists that they keep by name. Each line is saved
 * at once.
 */
record ListEditor(Frontend frontend, KeptLists lists) {
  private static final int MOST_LINES = 1000;
  private static final int LONGEST_LINE = 300;
  private static final String DONE = ":done";
  private static final String REMOVE = ":remove";
  private static final String DELETE = ":delete";

  /** The name of the list that the user ends with; empty if none. */
  Optional<String> open() {
    frontend.clear(message("list.title"));
    frontend.say(
        Text.of(
            lists.names().isEmpty()
                ? message("list.none")
                : message("list.names", String.join(", ", lists.names()))));
    while (true) {
      String name = ask("list.name").orElse(DONE);
      if (name.equals(DONE)) {
        return Optional.empty();
      }
      try {
        if (KeptLists.isName(name)) {
          return edit(name, lists.read(name));
        }
        frontend.say(Text.of(message("list.bad-name")));
      } catch (Fault fault) {
        frontend.say(Text.of(fault.getMessage()));
      }
    }
  }

  private Optional<String> edit(String name, List<String> lines) {
    while (true) {
      frontend.show(name, new Page(List.copyOf(lines)));
      String typed = ask("list.entry").orElse(DONE);
      int number = Numbers.whole(StringUtils.substringAfter(typed, REMOVE).strip()).orElse(0);
      if (typed.equals(DONE)) {
        return Optional.of(name).filter(any -> !lines.isEmpty());
      } else if (typed.equals(DELETE)) {
        if (frontend.confirm(message("list.delete", name)).orElse(false)) {
          lists.write(name, List.of());
          return Optional.empty();
        }
      } else if (typed.startsWith(REMOVE) && number >= 1 && number <= lines.size()) {
        lines.remove(number - 1);
      } else if (typed.startsWith(":")) {
        frontend.say(Text.of(message("list.help")));
      } else if (lines.size() == MOST_LINES || typed.length() > LONGEST_LINE) {
        frontend.say(Text.of(message("list.full", MOST_LINES, LONGEST_LINE)));
      } else if (!typed.isEmpty()) {
        lines.add(typed.replace(" | ", "\t"));
      }
      lists.write(name, lines);
    }
  }

  private Optional<String> ask(String prompt) {
    return frontend.line(
        new Question(message(prompt), message("list.help"))
            .with(Map.of(Key.Named.ESCAPE, DONE, Key.Named.TAB, " | ")));
  }

  /** A list's last lines in columns, over what can be done. */
  private record Page(List<String> lines) implements View {
    private static final int COLUMN = 26;

    @Override
    public Text plain() {
      return Text.of(message("list.count", lines.size()));
    }

    @Override
    public Text screen(Canvas canvas) {
      Text help = plain().above(Text.wrapped(message("list.help"), canvas.width()));
      int height = Math.max(1, canvas.height() - help.height() - 1);
      List<Text> entries =
          IntStream.range(
                  Math.max(0, lines.size() - height * Math.max(1, canvas.width() / COLUMN)),
                  lines.size())
              .mapToObj(
                  index ->
                      Layout.cut(
                          Text.of(Style.MUTED, (index + 1) + " ")
                              .plus(lines.get(index).replace("\t", " | ")),
                          COLUMN - 2))
              .toList();
      return Layout.column(
          List.of(
              Text.columns(COLUMN, Lists.transform(Lists.partition(entries, height), Text::stack)),
              Text.BLANK,
              help));
    }
  }
}
