package arcade.race;

import static com.google.common.base.Preconditions.checkState;

import arcade.kit.Names;
import arcade.spi.Attachments;
import arcade.spi.Chance;
import arcade.spi.Game;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;
import arcade.spi.TextFile;
import java.io.BufferedReader;
import java.util.List;

/** Two players add 1, 2 or 3 in turn, and whoever reaches the goal wins. */
final class Race implements Game<Race.Deal> {
  /** What a race starts from; the motto is an attachment's key, or null. */
  record Deal(int goal, int start, List<String> players, boolean computer, String motto) {}

  @Override
  public Deal deal(Settings settings, Chance chance, Attachments attachments) {
    int goal = settings.get("goal").number(1, 1000);
    checkState(settings.get("laps").isPresent());
    Setting players = settings.get("players");
    Setting motto = settings.get("motto");
    return new Deal(
        goal,
        settings.get("head-start").isOn() ? chance.stream("start").nextInt(goal) : 0,
        Names.checked(players.list(), players),
        settings.get("computer").isOn(),
        motto.isPresent()
            ? attachments.put(
                TextFile.read(motto, settings.get("encoding"), BufferedReader::readLine))
            : null);
  }

  @Override
  public State<?> start(Deal deal, Attachments attachments) {
    Text motto = deal.motto() == null ? Text.EMPTY : Text.of(attachments.get(deal.motto()));
    return new RaceState(deal, new RaceState.Total(motto, deal.start()), 0, true);
  }

  @Override
  public Text help(Deal deal) {
    return Text.of("Add 1, 2 or 3.");
  }
}
