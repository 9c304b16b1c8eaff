package arcade.launcher;

import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.base.Strings;
import java.util.List;

/** Lays out the menu: games, then presets, then the rest. */
final class MenuPicture {
  private static final int SUMMARY_COLUMN = 20;

  private MenuPicture() {}

  static Text of(List<Choice> choices) {
    Text menu = Text.of(Style.HEADING, "Arcade");
    int group = -1;
    for (Choice choice : choices) {
      menu = (group(choice) == group ? menu : menu.above(Text.BLANK)).above(line(choice));
      group = group(choice);
    }
    return menu.above(Text.BLANK);
  }

  private static int group(Choice choice) {
    if (choice instanceof Choice.Play) {
      return 0;
    }
    return choice instanceof Choice.PlayPreset ? 1 : 2;
  }

  private static Text line(Choice choice) {
    Text line =
        Text.of(Style.HEADING, Strings.padStart(choice.key(), 3, ' '))
            .plus("  " + choice.names().get(0));
    return choice instanceof Choice.Play play
        ? Text.columns(
            SUMMARY_COLUMN, List.of(line, Text.of(Style.MUTED, play.game().section().summary())))
        : line;
  }
}
