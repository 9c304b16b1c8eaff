package arcade.launcher;

import static arcade.launcher.Catalogue.message;

import arcade.internal.frontend.Choice;
import arcade.internal.frontend.Choices;
import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.Question;
import arcade.internal.play.Session;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.Guard;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Preset;
import arcade.internal.setup.Options;
import arcade.internal.setup.SetUp;
import arcade.internal.setup.Way;
import arcade.spi.Fault;
import arcade.spi.Style;
import arcade.spi.Text;
import com.google.inject.Inject;
import com.google.inject.Module;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Offers everything that the arcade does, until the user leaves: by the numbered list in a pipe,
 * and by the {@link Home} screen on a terminal. A fault brings the menu back.
 */
final class Menu implements Runnable {

  private static final String NAME = "Arcade";

  private final Catalog catalog;
  private final Guard guard;
  private final Configuration configuration;
  private final Session games;
  private final SavedGameMenu savedGames;
  private final ToolMenu tools;
  private final Home home;
  private final Frontend frontend;
  private boolean open = true;

  @Inject
  Menu(
      Guard guard,
      Configuration configuration,
      Session games,
      SavedGameMenu savedGames,
      ToolMenu tools,
      Home home,
      Frontend frontend) {
    this.guard = guard;
    catalog = guard.catalog();
    this.configuration = configuration;
    this.games = games;
    this.savedGames = savedGames;
    this.tools = tools;
    this.home = home;
    this.frontend = frontend;
  }

  /** Binds the menu and those behind it. */
  static Module module() {
    return binder -> {
      binder.bind(Runnable.class).to(Menu.class);
      binder.bind(SavedGameMenu.class);
      binder.bind(ToolMenu.class);
      binder.bind(Home.class);
      binder.bind(Options.class);
    };
  }

  @Override
  public void run() {
    List<Choice<Runnable>> waysToPlay = waysToPlay();
    while (open) {
      Choices<Runnable> numbered = new Choices<>(NAME, waysToPlay, others());
      Choices<Runnable> choices =
          frontend.isAttended()
              ? new Choices<>(NAME, home.choices(this::leave), List.of())
              : numbered;
      Question question =
          new Question(
              message(frontend.isAttended() && !frontend.isSpoken() ? "home.prompt" : "prompt"),
              message("help"));
      frontend.show(NAME, choices);
      try {
        guard.run(
            frontend
                .choose(
                    question,
                    choices,
                    typed -> numbered.pick(typed).or(() -> savedGames.unlisted(typed)))
                .orElse(this::leave));
      } catch (Fault fault) {
        frontend.warn(fault.getMessage());
      }
      if (open) {
        frontend.endLine();
      }
    }
  }

  /**
   * Each game above its presets. Scripts rely on the numbers: games first, then presets by rank.
   */
  private List<Choice<Runnable>> waysToPlay() {
    List<List<Preset>> presets = new ArrayList<>();
    List<Preset> ranked = new ArrayList<>();
    for (InstalledGame game : catalog.games()) {
      List<Preset> own = new ArrayList<>(configuration.presets(game.section()));
      own.removeIf(preset -> !preset.isNumbered());
      presets.add(own);
      ranked.addAll(own);
    }
    ranked.sort((one, other) -> Integer.compare(one.rank(), other.rank()));
    List<Choice<Runnable>> lines = new ArrayList<>();
    int gameNumber = 0;
    for (InstalledGame game : catalog.games()) {
      lines.add(
          new Choice<>(
              Integer.toString(++gameNumber),
              Text.of(Style.HEADING, game.title()).plus(Style.MUTED, "  " + game.summary()),
              List.of(game.title(), game.id()),
              () ->
                  games.start(
                      Way.of(game, Optional.empty()),
                      SetUp.Asking.IF_IT_ASKS,
                      Session.Origin.MENU)));
      for (Preset preset : presets.get(gameNumber - 1)) {
        lines.add(
            new Choice<>(
                Integer.toString(presets.size() + ranked.indexOf(preset) + 1),
                Text.of("  " + game.title(preset)),
                List.of(game.title(preset), preset.name(), game.id() + " " + preset.name()),
                () ->
                    games.start(
                        Way.of(game, Optional.of(preset)),
                        SetUp.Asking.IF_IT_ASKS,
                        Session.Origin.MENU)));
      }
    }
    return lines;
  }

  private List<Choice<Runnable>> others() {
    List<Choice<Runnable>> row = new ArrayList<>(savedGames.choices());
    row.add(new Choice<>("t", message("tools"), tools));
    row.add(new Choice<>("0", message("quit"), this::leave, "q", "exit"));
    return row;
  }

  private void leave() {
    open = false;
  }
}
