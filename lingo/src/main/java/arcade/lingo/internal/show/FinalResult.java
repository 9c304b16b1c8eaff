package arcade.lingo.internal.show;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.show.rules.Final;
import arcade.lingo.internal.view.Result;
import arcade.lingo.internal.view.SharedResult;
import arcade.spi.Phrase;
import arcade.spi.Standing;
import arcade.spi.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How a final ended. It leaves the result of any game before it as it was. */
record FinalResult(Position end, Optional<Result> game) implements Result {
  @Override
  public Phrase summary() {
    return game.map(Result::summary).orElse(Phrase.of("summary.final", end.solved(0)));
  }

  @Override
  public String headline() {
    return hasLingo() ? message("banner.lingo") : message("headline.words", end.solved(0));
  }

  @Override
  public Text lines() {
    return Text.of(message(hasLingo() ? "result.final.lingo" : "result.final", end.solved(0)));
  }

  @Override
  public Text news() {
    return game.isEmpty() ? lines() : lines().above(message("final.game", message(summary())));
  }

  @Override
  public List<Standing> standings() {
    Map<String, Integer> scores =
        Final.wasTimed(end) ? Map.of("words-solved-in-two-minutes", end.solved(0)) : Map.of();
    return game.map(Result::standings).orElse(List.of(standing(0, List.of(), scores)));
  }

  @Override
  public Text shared(SharedResult sharing) {
    return game.map(its -> its.shared(sharing))
        .orElse(Text.of(sharing.title("share.final", false)))
        .above(lines());
  }

  private boolean hasLingo() {
    return end.seat().lingos() > 0;
  }
}
