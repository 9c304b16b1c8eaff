package arcade.bingo.internal.night.view;

import arcade.bingo.internal.night.rules.Event;
import arcade.bingo.internal.screen.CallScreen;
import arcade.spi.Scene;
import java.util.ArrayList;
import java.util.List;

/** Stages the events of one move as scenes. */
public final class Animator {

  private Animator() {}

  /** The suspense of a ball that the arcade draws, and then one flash of BINGO for any winners. */
  public static List<Scene> scenes(List<Event> events, NightView before, boolean drawn) {
    List<Scene> scenes = new ArrayList<>();
    if (drawn && events.get(0) instanceof Event.Called called) {
      scenes.addAll(Display.of(before.position().balls()).drawing(before, called.ball()));
    }
    if (events.stream()
        .anyMatch(
            event ->
                event instanceof Event.Shared
                    || (event instanceof Event.StageEnded ended && !ended.winners().isEmpty()))) {
      scenes.addAll(CallScreen.bingo());
    }
    return scenes;
  }
}
