package arcade.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import arcade.internal.frontend.Environment;
import arcade.internal.frontend.live.LiveFrontend;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Layers;
import arcade.internal.terminal.Terminal;
import arcade.spi.Canvas;
import arcade.spi.Chance;
import arcade.spi.Input;
import arcade.spi.LineSplitter;
import arcade.spi.OpenState;
import arcade.spi.Plugin;
import arcade.spi.Scrolling;
import arcade.spi.Standing;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Text;
import arcade.spi.View;
import arcade.testing.internal.RandomGame;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The contract that every game must keep. Extend this in a game's tests, and say what a player
 * might type.
 */
public abstract class GameConformance {
  private static final int SEEDS = 12;
  private static final int LINES_ASKED = 2;

  /** Drawing every screen at every size is slow, so it is done for fewer seeds. */
  private static final int SEEDS_FOR_SCREENS = 2;

  private static final List<Terminal.Size> WINDOWS =
      List.of(new Terminal.Size(80, 24), new Terminal.Size(120, 40), new Terminal.Size(200, 55));
  private static final List<String> JUNK =
      List.of(
          "",
          " ",
          "?!",
          ":",
          ":nonsense",
          ":nonsense 1",
          "-1",
          "1.5",
          "9".repeat(40),
          "%s%n",
          "\0",
          "\033[2J",
          "\uD83D\uDE00",
          "\uD83D",
          "x".repeat(4096));

  private final Plugin plugin;
  private final List<Map<String, String>> variants;

  /**
   * Tests a plugin.
   *
   * @param variants the settings to play under, each by name as on the command line
   */
  protected GameConformance(Plugin plugin, List<Map<String, String>> variants) {
    this.plugin = plugin;
    this.variants = variants;
  }

  /**
   * A line that a person might type now. It may be refused, as long as some lines are moves. An
   * {@link OpenState} lists its moves, so it needs no other.
   */
  protected String anyLine(State<?> state, Random random) {
    assertThat(state).as("a state, when anyLine is not overridden").isInstanceOf(OpenState.class);
    List<String> moves = ((OpenState<?>) state).moves();
    return moves.get(random.nextInt(moves.size()));
  }

  /** The game's commands that only answer, whose replies are searched for secrets too. */
  protected List<String> questions() {
    return List.of();
  }

  /** Whole words that no seat may be shown or told yet. By default there is none. */
  protected List<String> secrets(Record deal, State<?> state) {
    return List.of();
  }

  /** Whole words that one seat may not be shown or told yet, such as another's hand. */
  protected List<String> secrets(Record deal, State<?> state, int seat) {
    return secrets(deal, state);
  }

  @Test
  final void randomPlayEndsWithAStandingForEachParticipant(@TempDir Path folder) {
    for (RandomGame game : games(folder, SEEDS)) {
      game.play(step -> {});
      assertThat(((Status.Over) game.state().status()).standings())
          .as("%s", game)
          .extracting(Standing::name)
          .containsExactlyInAnyOrderElementsOf(game.state().participants());
    }
  }

  @Test
  final void theSameSeedGivesTheSameTranscript(@TempDir Path folder) {
    assertThat(transcripts(folder)).isEqualTo(transcripts(folder));
  }

  @Test
  final void junkNeverThrowsOrChangesTheState(@TempDir Path folder) {
    atEveryTurn(
        folder,
        (game, state) -> {
          String before = looks(state);
          for (String junk : JUNK) {
            LineSplitter.inputs(state, junk.strip())
                .forEach(input -> assertThat(state.read(input)).isNotNull());
          }
          assertThat(looks(state)).as("%s", game).isEqualTo(before);
        });
  }

  @Test
  final void anIllegalMoveIsRejected(@TempDir Path folder) {
    atEveryTurn(
        folder,
        (game, state) -> {
          for (String junk : JUNK) {
            if (state.read(junk) instanceof Input.Refusal) {
              assertThat(catchThrowable(() -> state.apply(junk)))
                  .as("what apply throws for the illegal move \"%.20s\" in %s", junk, game)
                  .isInstanceOf(IllegalArgumentException.class);
            }
          }
        });
  }

  @Test
  final void aMoveLeavesTheEarlierStateAsItWas(@TempDir Path folder) {
    for (RandomGame game : games(folder, SEEDS)) {
      State<?> start = game.state();
      String before = looks(start);
      game.play(step -> {});
      assertThat(looks(start)).as("%s", game).isEqualTo(before);
    }
  }

  @Test
  final void noSeatIsShownOrToldASecret(@TempDir Path folder) {
    for (RandomGame game : games(folder, SEEDS)) {
      List<State<?>> states = new ArrayList<>(List.of(game.state()));
      Random asking = Chance.of("questions").stream(game.toString());
      game.play(
          step -> {
            State<?> before = states.set(0, step.next());
            for (int seat = 0; seat < seats(step.next()); seat++) {
              List<String> secrets = secrets(game.deal(), step.next(), seat);
              if (!secrets.isEmpty()) {
                String any = secrets.stream().map(Pattern::quote).collect(joining("|"));
                Pattern secret = Pattern.compile("(?iU)(?<!\\w)(?:" + any + ")(?!\\w)");
                reaching(seat, before, step, asking)
                    .forEach(
                        (where, text) ->
                            assertThat(text)
                                .as("the %s in %s", where, game)
                                .doesNotContainPattern(secret));
              }
            }
          });
    }
  }

  @Test
  final void everyScreenFitsItsWindow(@TempDir Path folder) {
    for (RandomGame game : games(folder, SEEDS_FOR_SCREENS)) {
      game.play(
          step -> {
            List<Function<Canvas, Text>> pictures = new ArrayList<>();
            step.reveal().forEach(scene -> pictures.add(scene.picture()));
            IntStream.range(0, seats(step.next()))
                .mapToObj(seat -> step.next().view(seat))
                .filter(view -> !Scrolling.scrolls(view))
                .forEach(view -> pictures.add(view::screen));
            for (Terminal.Size window : WINDOWS) {
              Canvas room = LiveFrontend.room(window);
              Canvas typedIn =
                  new Canvas(room.width(), room.height(), "漢\uD83D\uDE00 typed, and more", -1);
              for (Function<Canvas, Text> picture : pictures) {
                Text screen = picture.apply(typedIn);
                assertThat(room.fits(screen)).as("fits %s in %s:%n%s", room, game, screen).isTrue();
              }
            }
          });
    }
  }

  @Test
  final void theGameReloadsAtEveryMove(@TempDir Path folder) {
    for (RandomGame game : games(folder, SEEDS)) {
      game.play(
          step -> assertThat(looks(game.reloaded())).as("%s", game).isEqualTo(looks(step.next())));
    }
  }

  /** All that reaches a seat from a step, by where it stands. */
  private Map<String, String> reaching(int seat, State<?> before, Step step, Random asking) {
    View view = step.next().view(seat);
    Map<String, String> texts = new LinkedHashMap<>();
    texts.put(
        "view",
        view.plain().above(view.screen(Canvas.USUAL))
            + step.next().status().toString()
            + view.toString().replaceAll("\\w+=", "")); // The name of a field gives nothing away.
    texts.put("news", step.news().above(step.asides().getOrDefault(seat, Text.EMPTY)).toString());
    texts.put("transcript", step.transcript(view).toString());
    texts.put(
        "reveal",
        step.reveal().stream()
            .map(scene -> scene.picture().apply(Canvas.USUAL).toString())
            .collect(joining()));
    texts.put("speech", view.spoken().above(view.spokenAfter(before.view(seat), step)).toString());
    if (step.next().status() instanceof Status.Turn turn
        && turn.seat() == seat
        && step.next().computer().isEmpty()) {
      texts.put("replies", replies(step.next(), asking));
    }
    return texts;
  }

  /** What the seat to move is told, in any form, of the questions and of some other lines. */
  private String replies(State<?> state, Random random) {
    List<String> lines = new ArrayList<>(questions());
    Stream.generate(() -> anyLine(state, random)).limit(LINES_ASKED).forEach(lines::add);
    StringBuilder told = new StringBuilder();
    for (String line : lines) {
      Input input = state.read(line);
      if (input instanceof Input.Reply reply) {
        told.append(reply.text());
        reply
            .picture()
            .ifPresent(
                picture -> told.append(picture.screen(Canvas.USUAL)).append(picture.spoken()));
      } else if (input instanceof Input.Refusal refusal) {
        told.append(refusal.reason().replaceAll("(?iU)" + Pattern.quote(line), "")).append('\n');
      }
    }
    return told.toString();
  }

  private static int seats(State<?> state) {
    return Math.max(1, state.participants().size());
  }

  private void atEveryTurn(Path folder, BiConsumer<RandomGame, State<?>> check) {
    for (RandomGame game : games(folder, SEEDS)) {
      game.play(
          step -> {
            if (step.next().status() instanceof Status.Turn) {
              check.accept(game, step.next());
            }
          });
    }
  }

  private List<String> transcripts(Path folder) {
    List<String> transcripts = new ArrayList<>();
    for (RandomGame game : games(folder, SEEDS)) {
      game.play(step -> transcripts.add(step.transcript(step.next().view()).toString()));
    }
    return transcripts;
  }

  private static String looks(State<?> state) {
    View view = state.view();
    return view.plain().above(view.screen(Canvas.USUAL)).toString()
        + state.status()
        + state.allowance();
  }

  private List<RandomGame> games(Path folder, int seeds) {
    Catalog catalog = new Catalog(List.of(plugin), Set.of());
    InstalledGame game = catalog.games().get(0);
    Environment environment = TestArcade.alone(plugin, folder).environment();
    List<RandomGame> games = new ArrayList<>();
    for (Map<String, String> variant : variants) {
      Map<String, String> definitions = new HashMap<>();
      variant.forEach((name, value) -> definitions.put(game.id() + "." + name, value));
      Layers settings =
          new Configuration(Map.of(), definitions, catalog.sections(), environment)
              .layers(game.section(), List.of(), Optional.empty());
      for (int seed = 0; seed < seeds; seed++) {
        games.add(new RandomGame(game, settings, seed, folder, this::anyLine));
      }
    }
    return games;
  }
}
