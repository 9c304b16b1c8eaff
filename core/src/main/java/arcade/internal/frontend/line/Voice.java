package arcade.internal.frontend.line;

import arcade.spi.Input;
import arcade.spi.Step;
import arcade.spi.Text;
import arcade.spi.View;

/** How a front end of lines puts things: as plain output, or as speech. */
sealed interface Voice permits Voice.Plain, Speech {
  /** The output that programs rely on. */
  record Plain() implements Voice {
    @Override
    public Text worded(Text text) {
      return text;
    }

    @Override
    public Text of(View view) {
      return view.plain();
    }

    @Override
    public Text of(Input.Reply reply) {
      return reply.text();
    }

    @Override
    public Text of(Step step, View before, View after) {
      return step.transcript(after);
    }
  }

  /** Any text, as it is to be written. */
  Text worded(Text text);

  /** A whole position, or a menu. */
  Text of(View view);

  /** The answer to a question in a game. */
  Text of(Input.Reply reply);

  /** What a move did. */
  Text of(Step step, View before, View after);
}
