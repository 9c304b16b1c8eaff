package arcade.internal.frontend;

import arcade.spi.Text;
import arcade.spi.View;

/** The conversation with the user: lines of plain output, or a screen that is redrawn whole. */
public sealed interface Frontend extends AutoCloseable permits PlainFrontend, LiveFrontend {
  /** Shows a view: printed, or on the screen until another takes its place. */
  void show(String title, View view);

  /** Whether the user has chosen the high-contrast theme, even where there is no colour. */
  boolean isHighContrast();

  /** Gives the whole of a live screen to what is said next. */
  void clear(String title);

  /** Says something: printed, or under the view until the next line is entered. */
  void say(Text text);

  /** Says something that is no part of the output: on standard error, or on the screen. */
  void warn(String lines);

  /** Shows how far some work has come, in a line that the next replaces; only on a terminal. */
  void progress(String line);

  /** Sets what a terminal is left with when the program ends, however it does. */
  void leaveBehind(Text text);

  /** Puts a prompt before the user. This and {@link #read} are for the {@link Prompter}. */
  void prompt(String prompt);

  /** Waits for a line as it was typed, the question's timeout, or the end of input. */
  Answer read(Question question);

  @Override
  void close();
}
