package arcade.lingo.internal.view;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.rules.Event;
import arcade.lingo.internal.rules.Handover;
import arcade.lingo.internal.rules.Move;
import arcade.lingo.internal.rules.Outcome;
import arcade.lingo.internal.rules.Position;
import arcade.spi.Scene;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;

/** Stages the events of one move as scenes. */
public final class Animator {
  private static final int RESULT_MILLISECONDS = 1000;

  private Animator() {}

  /** The scenes on the way from one view to the position after a move. */
  public static List<Scene> scenes(LingoView start, Outcome outcome, Glossary glossary) {
    List<Scene> scenes = new ArrayList<>();
    LingoView before = start;
    for (Outcome.Moment moment : outcome.moments()) {
      LingoView after = start.at(moment.position(), glossary);
      scenes.addAll(scenes(moment.event(), before, after, glossary));
      before = after;
    }
    return scenes;
  }

  /** The result of a game, and then the line that starts its final. */
  public static List<Scene> toFinal(LingoView end, String start) {
    return List.of(
        Scene.of(RESULT_MILLISECONDS, end::screen),
        Scenes.announcement(message("final.title"), start));
  }

  private static List<Scene> scenes(
      Event event, LingoView before, LingoView after, Glossary glossary) {
    Position now = after.position();
    String name = Lines.name(now, now.mover());
    if (event instanceof Event.Guessed) {
      return Scenes.turning(after.playScreen());
    }
    if (event instanceof Event.WordEnded ended) {
      return List.of(
          glossary.deal().taught().waits()
              ? Scene.untilAKey(
                  new FinishedWord(now.known(), ended.secret(), glossary.meaning(ended.secret()))
                      ::draw)
              : Scenes.outcome(ended.secret(), ended.solved()));
    }
    if (event instanceof Event.Drew drew) {
      return Scenes.ball(
          before.playScreen(),
          after.playScreen(),
          Lists.transform(drew.among(), Ball::of),
          Ball.of(drew.ball()));
    }
    if (event instanceof Event.TookOver && now.handover().isPresent()) {
      Handover handover = now.handover().get();
      String headline =
          handover
              .slip()
              .map(slip -> slip == Move.Slip.TIMEOUT ? "banner.time" : "banner.slip")
              .orElse("banner.last-guess");
      return List.of(
          Scenes.announcement(
              message(headline), Lines.reason(now, handover) + " " + message("takes-over", name)));
    }

    return event instanceof Event.Lingo ? Scenes.lingo(name) : List.of();
  }
}
