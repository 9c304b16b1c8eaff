package arcade.bingo.internal.view;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.rules.Event;
import arcade.spi.Banner;
import arcade.spi.Scene;
import arcade.spi.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Stages the events of one move as scenes. */
public final class Animator {
  private static final int FLASH_MILLISECONDS = 300;

  private Animator() {}

  /** The suspense of a ball that the arcade draws, and then one flash of BINGO for any winners. */
  public static List<Scene> scenes(List<Event> events, BingoView before, boolean drawn) {
    List<Scene> scenes = new ArrayList<>();
    if (drawn && events.get(0) instanceof Event.Called called) {
      scenes.addAll(Display.of(before.position().balls()).drawing(before, called.ball()));
    }
    if (events.stream()
        .anyMatch(
            event ->
                event instanceof Event.Shared
                    || (event instanceof Event.StageEnded ended && !ended.winners().isEmpty()))) {
      scenes.addAll(bingo());
    }
    return scenes;
  }

  /** BINGO, flashing. */
  static List<Scene> bingo() {
    return Stream.of(Style.COMPLETE, Style.HEADING, Style.COMPLETE)
        .map(
            style ->
                Scene.of(
                    FLASH_MILLISECONDS,
                    canvas -> Banner.of(style, " " + message("banner.bingo") + " ", canvas)))
        .toList();
  }
}
