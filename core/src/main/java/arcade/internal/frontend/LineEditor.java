package arcade.internal.frontend;

import arcade.internal.terminal.Key;
import arcade.internal.terminal.Keyboard;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The line being typed. */
final class LineEditor {
  private static final Pattern CHARACTER = Pattern.compile("\\X");

  private final StringBuilder text = new StringBuilder();
  private int cursor;
  private String lastLine = "";

  String text() {
    return text.toString();
  }

  String beforeCursor() {
    return text.substring(0, cursor);
  }

  boolean isEmpty() {
    return text.isEmpty();
  }

  /** Takes one more than the limit, so that the line is seen to be too long. */
  void type(char character) {
    if (text.codePointCount(0, text.length()) <= Keyboard.LONGEST_LINE) {
      text.insert(cursor++, character);
    }
  }

  void press(Key.Named key) {
    switch (key) {
      case BACKSPACE -> eraseBackTo(previous());
      case ERASE_WORD -> eraseBackTo(beforeCursor().stripTrailing().lastIndexOf(' ') + 1);
      case DELETE, END_OF_INPUT -> text.delete(cursor, next());
      case LEFT -> cursor = previous();
      case RIGHT -> cursor = next();
      case HOME -> cursor = 0;
      case END -> cursor = text.length();
      case UP -> replace(lastLine);
      case DOWN, ESCAPE -> replace("");
      default -> {}
    }
  }

  /** Gives up the line, and starts an empty one. */
  String enter() {
    String line = text();
    lastLine = line.isBlank() ? lastLine : line;
    replace("");
    return line;
  }

  private void replace(String line) {
    text.replace(0, text.length(), line);
    cursor = line.length();
  }

  private void eraseBackTo(int start) {
    text.delete(start, cursor);
    cursor = start;
  }

  private int previous() {
    return CHARACTER.matcher(beforeCursor()).results().mapToInt(MatchResult::start).max().orElse(0);
  }

  private int next() {
    Matcher character = CHARACTER.matcher(text);
    return character.find(cursor) ? character.end() : cursor;
  }
}
