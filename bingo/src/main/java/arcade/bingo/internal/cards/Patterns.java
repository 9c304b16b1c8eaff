package arcade.bingo.internal.cards;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.rules.WinningPattern;
import arcade.spi.Board;
import arcade.spi.Fault;
import arcade.spi.Setting;
import arcade.spi.Settings;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Turns the names of patterns into stages. */
public final class Patterns {
  private static final int MOST_STAGES = 20;
  private static final String ANY = "any-";

  private final Setting chosen;
  private final Map<String, Setting> known;

  /** The patterns that these settings know. */
  public Patterns(Settings settings) {
    chosen = settings.get("pattern");
    known = settings.get("patterns").members();
  }

  /** The stages that the settings name. */
  public List<WinningPattern> stages() {
    if (chosen.list().size() > MOST_STAGES) {
      throw chosen.fault(message("fault.stages", MOST_STAGES));
    }
    return chosen.list().stream().map(name -> named(name, true)).toList();
  }

  /** Every pattern that is well drawn, under one of its names. */
  public List<WinningPattern> all() {
    List<WinningPattern> all =
        new ArrayList<>(List.of(WinningPattern.LINE, WinningPattern.TWO_LINES));
    for (String name : known.keySet()) {
      try {
        WinningPattern stage = named(name, true);
        if (all.stream().noneMatch(other -> other.masks().equals(stage.masks()))) {
          all.add(stage);
        }
      } catch (Fault ignored) {
        // Whoever chooses this pattern is told what is wrong with it.
      }
    }
    return all;
  }

  private WinningPattern named(String name, boolean mayRefer) {
    for (WinningPattern stage : List.of(WinningPattern.LINE, WinningPattern.TWO_LINES)) {
      if (stage.name().equalsIgnoreCase(name)) {
        return stage;
      }
    }
    for (Map.Entry<String, Setting> pattern : known.entrySet()) {
      if (pattern.getKey().equalsIgnoreCase(name)) {
        return defined(pattern.getKey(), pattern.getValue(), mayRefer);
      }
    }
    if (name.contains("/")) {
      List<WinningPattern> alternatives =
          Splitter.on('/')
              .trimResults()
              .splitToStream(name)
              .map(one -> named(one, mayRefer))
              .toList();
      return WinningPattern.anyOf(name, alternatives);
    }
    if (name.toLowerCase(Locale.ROOT).startsWith(ANY) && name.lastIndexOf(ANY) <= 0) {
      return named(name.substring(ANY.length()), mayRefer).inAnyRotation(name);
    }
    throw chosen.fault(message("fault.pattern", name, String.join(", ", known.keySet())));
  }

  /** A definition is a drawing, or refers to patterns that are. */
  private WinningPattern defined(String name, Setting definition, boolean mayRefer) {
    List<String> entries = definition.list();
    if (mayRefer
        && entries.size() == 1
        && entries.get(0).matches("(?![Xx]{2})\\p{L}[\\p{L}\\d/ -]*")) {
      return WinningPattern.anyOf(name, List.of(named(entries.get(0), false)));
    }
    return entries.size() > 1 && entries.get(entries.size() - 1).equalsIgnoreCase("any")
        ? new WinningPattern(name, rows(entries.subList(0, entries.size() - 1), definition))
            .inAnyRotation(name)
        : new WinningPattern(name, rows(entries, definition));
  }

  private static List<String> rows(List<String> drawn, Setting drawing) {
    List<String> rows =
        drawn.stream()
            .map(row -> row.replace(" ", "").replaceAll("[x#*]", "X").replaceAll("[-_]", "."))
            .toList();
    if (rows.size() != Board.SIDE || !rows.stream().allMatch(row -> row.matches("[X.]{5}"))) {
      throw drawing.fault(message("fault.drawing"));
    }
    if (new StringBuilder(String.join("", rows)).deleteCharAt(Board.CENTRE).indexOf("X") < 0) {
      throw drawing.fault(message("fault.drawing-empty"));
    }
    return rows;
  }
}
