package arcade.spi;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a move did.
 *
 * @param next the state after it
 * @param news what every seat is told, under the redrawn screen on a terminal
 * @param ownTranscript what plain output prints; if empty, the new position and then the news
 * @param asides what single seats are told besides, by seat
 * @param reveal the screens that a terminal shows on the way to the new position
 */
public record Step(
    State<?> next,
    Text news,
    Optional<Text> ownTranscript,
    Map<Integer, Text> asides,
    List<Scene> reveal) {
  /** Copies the asides and the scenes. */
  public Step {
    asides = Map.copyOf(asides);
    reveal = List.copyOf(reveal);
  }

  /** A step whose plain output is the new position, then the news. */
  public Step(State<?> next, Text news) {
    this(next, news, Optional.empty(), Map.of(), List.of());
  }

  /** This step with plain output of its own, which every seat gets. */
  public Step transcribed(Text transcript) {
    return new Step(next, news, Optional.of(transcript), asides, reveal);
  }

  /** This step with news that only one seat gets. */
  public Step telling(int seat, Text aside) {
    Map<Integer, Text> more = new HashMap<>(asides);
    more.merge(seat, aside, Text::above);
    return new Step(next, news, ownTranscript, more, reveal);
  }

  /** This step with scenes to show first. */
  public Step revealing(List<Scene> scenes) {
    return new Step(next, news, ownTranscript, asides, scenes);
  }

  /** What plain output prints for whoever has this view of the new position. */
  public Text transcript(View view) {
    return ownTranscript.orElseGet(() -> view.plain().above(news));
  }
}
