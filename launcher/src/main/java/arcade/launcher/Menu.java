package arcade.launcher;

import arcade.internal.console.Display;
import arcade.internal.console.Keyboard;
import arcade.internal.play.Sessions;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.SavedGames;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Preset;
import arcade.spi.Fault;
import arcade.spi.Text;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Offers the games until the user leaves. A fault in one game brings the menu back. */
final class Menu implements Runnable {
  private static final String PROMPT = "Choose by number or name: ";
  private static final String HELP =
      """
      Type the number or the name of a line. In a game, :help gives its rules.
      Every move is saved. For flags, saved games and statistics: arcade --help
      """;

  private final Catalog catalog;
  private final Configuration configuration;
  private final Sessions sessions;
  private final SavedGames saves;
  private final Display display;
  private final Keyboard keyboard;

  @Inject
  Menu(
      Catalog catalog,
      Configuration configuration,
      Sessions sessions,
      SavedGames saves,
      Display display,
      Keyboard keyboard) {
    this.catalog = catalog;
    this.configuration = configuration;
    this.sessions = sessions;
    this.saves = saves;
    this.display = display;
    this.keyboard = keyboard;
  }

  @Override
  public void run() {
    List<Choice> choices = choices();
    Choice choice = ask(choices, "");
    while (!(choice instanceof Choice.Quit)) {
      try {
        play(choice);
      } catch (Fault fault) {
        display.notice(fault.getMessage());
      }
      display.print(Text.BLANK);
      // The end of a game stays in view until the player has seen it.
      choice =
          ask(choices, display.showsScreens() ? answer("Enter for the menu, 0 to quit: ") : "");
    }
  }

  private List<Choice> choices() {
    List<Choice> choices = new ArrayList<>();
    for (InstalledGame game : catalog.games()) {
      choices.add(new Choice.Play(Integer.toString(choices.size() + 1), game));
    }
    for (InstalledGame game : catalog.games()) {
      for (Preset preset : configuration.presets(game.section())) {
        choices.add(new Choice.PlayPreset(Integer.toString(choices.size() + 1), game, preset));
      }
    }
    choices.add(new Choice.Resume());
    choices.add(new Choice.Quit());
    return choices;
  }

  /** Shows the menu and asks until a line is picked, unless the first answer picks one already. */
  private Choice ask(List<Choice> choices, String firstAnswer) {
    Optional<Choice> picked = pick(choices, firstAnswer);
    if (picked.isEmpty()) {
      List<Choice> offered = new ArrayList<>(choices);
      if (!saves.exist()) {
        offered.remove(new Choice.Resume());
      }
      display.print(MenuPicture.of(offered));
    }
    while (picked.isEmpty()) {
      String answer = answer(PROMPT);
      picked = pick(choices, answer);
      if (answer.equalsIgnoreCase(":help")) {
        display.print(Text.of(HELP));
      } else if (picked.isEmpty() && !answer.isEmpty()) {
        display.print(Text.of("That is not on the menu. Type a number or a name, or 0 to quit."));
      }
    }
    return picked.get();
  }

  private static Optional<Choice> pick(List<Choice> choices, String answer) {
    for (Choice choice : choices) {
      if (!answer.isEmpty() && choice.isPickedBy(answer)) {
        return Optional.of(choice);
      }
    }
    return Optional.empty();
  }

  private String answer(String prompt) {
    display.prompt(prompt);
    Optional<Keyboard.Line> line = keyboard.readLine();
    if (line.isEmpty() || !display.showsScreens()) {
      display.print(Text.BLANK);
    }
    if (line.isPresent() && line.get().tooLong()) {
      display.notice(Keyboard.TOO_LONG);
      return "";
    }
    return line.isEmpty() ? new Choice.Quit().key() : line.get().text();
  }

  private void play(Choice choice) {
    if (choice instanceof Choice.Play play) {
      sessions.start(play.game(), Optional.empty());
    } else if (choice instanceof Choice.PlayPreset play) {
      sessions.start(play.game(), Optional.of(play.preset()));
    } else {
      sessions.resume(Optional.empty(), Optional.empty(), false);
    }
  }
}
