package arcade.internal.play;

import arcade.internal.console.Display;
import arcade.internal.console.Environment;
import arcade.internal.console.Keyboard;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.Codes;
import arcade.internal.saves.DataFolder;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.LayeredSettings;
import arcade.internal.settings.Preset;
import arcade.internal.settings.SettingFault;
import arcade.spi.Text;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Turns a game's settings into a match, asking the questions of a preset on the way. */
public final class Dealer {
  private final Configuration configuration;
  private final Environment environment;
  private final DataFolder data;
  private final Display display;
  private final Keyboard keyboard;

  @Inject
  Dealer(
      Configuration configuration,
      Environment environment,
      DataFolder data,
      Display display,
      Keyboard keyboard) {
    this.configuration = configuration;
    this.environment = environment;
    this.data = data;
    this.display = display;
    this.keyboard = keyboard;
  }

  /** Deals with these settings, and a new seed if they have none. */
  public Match deal(InstalledGame game, LayeredSettings settings) {
    return Match.deal(
        game, settings, settings.seed(environment.now()).orElseGet(Codes::random), data);
  }

  /** Empty if the user leaves at a question. A wrong answer brings the questions again. */
  Optional<Match> deal(InstalledGame game, Optional<Preset> preset) {
    LayeredSettings settings = configuration.settings(game.section());
    if (preset.isEmpty()) {
      return Optional.of(deal(game, settings));
    }
    while (true) {
      try {
        return ask(preset.get(), settings).map(answered -> deal(game, answered));
      } catch (SettingFault fault) {
        if (!fault.wasAnswered()) {
          throw fault;
        }
        display.notice(fault.getMessage());
      }
    }
  }

  private Optional<LayeredSettings> ask(Preset preset, LayeredSettings settings) {
    LayeredSettings defaults = settings.with(preset, Map.of());
    Map<String, String> answers = new HashMap<>();
    for (Declaration question : preset.questions()) {
      if (!settings.isFlagged(question.name())) {
        Optional<String> answer = ask(question, defaults.display(question.name()));
        if (answer.isEmpty()) {
          return Optional.empty();
        }
        answer
            .filter(text -> !text.isEmpty())
            .ifPresent(text -> answers.put(question.name(), text));
      }
    }
    return Optional.of(settings.with(preset, answers));
  }

  private Optional<String> ask(Declaration question, String standard) {
    while (true) {
      display.print(Text.BLANK.above(Text.wrapped(question.help(), Display.WIDTH - 1)));
      display.prompt(
          question.name() + (standard.isEmpty() ? "" : " (Enter for " + standard + ")") + ": ");
      Optional<Keyboard.Line> line = keyboard.readLine();
      if (line.isEmpty() || line.get().text().equalsIgnoreCase(":quit")) {
        return Optional.empty();
      }
      if (line.get().tooLong()) {
        display.notice(Keyboard.TOO_LONG);
      } else if (line.get().text().equalsIgnoreCase(":help")) {
        display.print(Text.of("Type a value, press Enter for the default, or leave with :quit."));
      } else {
        return Optional.of(line.get().text());
      }
    }
  }
}
