package arcade.bingo.internal.view;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.rules.Evening;
import arcade.bingo.internal.rules.Event;
import arcade.bingo.internal.rules.Outcome;
import arcade.bingo.internal.rules.Position;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Text;
import arcade.spi.View;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;

/**
 * A position as it is shown.
 *
 * @param earlier the evening before this game; empty for the classic game, which has none
 * @param checked the cards whose check has just won a prize
 */
public record BingoView(
    Position position, Optional<Evening> earlier, Optional<Event.Checked> checked) implements View {
  /** The evening's prizes so far, this game's too. */
  public Evening evening() {
    return earlier.orElse(Evening.NEW).with(position);
  }

  /** The view once a move has had its outcome. */
  public BingoView after(Outcome outcome) {
    return new BingoView(
        outcome.next(),
        earlier,
        Streams.findLast(outcome.events().stream().filter(Event.Checked.class::isInstance))
            .map(Event.Checked.class::cast));
  }

  @Override
  public Text plain() {
    return Display.of(position.balls()).plain(this);
  }

  @Override
  public Text screen(Canvas canvas) {
    if (!position.isOver() || earlier.isEmpty()) {
      return picture(canvas);
    }
    Text prizes =
        Layout.cut(Lines.prizes(evening(), Math.max(2, canvas.height() / 5)), canvas.width());
    Text both =
        Layout.column(List.of(picture(canvas.less(0, prizes.height() + 1)), Text.BLANK, prizes));
    return canvas.fits(both) ? both : picture(canvas);
  }

  /** Which game this is, and how far it has come. */
  String progress() {
    int game = earlier.orElse(Evening.NEW).games() + 1;
    return message(
        game == 1 ? "called" : "called.game",
        position.calls().count(),
        position.balls().count(),
        game);
  }

  private Text picture(Canvas canvas) {
    return checked.isPresent()
        ? new CheckPicture(position, checked.get().stage(), checked.get().cards(), true)
            .screen(canvas)
        : Display.of(position.balls()).screen(this, canvas);
  }
}
