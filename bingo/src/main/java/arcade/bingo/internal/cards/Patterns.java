package arcade.bingo.internal.cards;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.rules.WinningPattern;
import arcade.spi.Board;
import arcade.spi.Fault;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Shape;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Turns the names of patterns into stages. */
public final class Patterns {
  private static final int MOST_STAGES = 20;
  private static final String ANY = "any-";

  /** The built-in drawings that keep their sense when the middle rows and columns are left out. */
  private static final Map<Integer, List<String>> SMALL =
      Map.of(
          3,
          List.of("corners", "x", "plus", "t", "l", "frame", "blackout"),
          4,
          List.of("corners", "x", "stamp", "l", "frame", "blackout"));

  private final Setting chosen;
  private final Setting prizes;
  private final Shape shape;
  private final Map<String, Setting> known;

  /** The patterns that these settings know, for cards of a shape. */
  public Patterns(Settings settings, Shape shape) {
    this.shape = shape;
    prizes = settings.get("prize");
    chosen = settings.get("pattern");
    known = settings.get("patterns").members();
  }

  /** The stages that the settings name. */
  public List<WinningPattern> stages() {
    if (chosen.list().size() > MOST_STAGES) {
      throw chosen.fault(message("fault.stages", MOST_STAGES));
    }
    List<String> names = chosen.list();
    List<String> won = prizes.texts(names.size());
    if (won.size() > names.size()) {
      throw prizes.fault(message("fault.prizes", won.size(), names.size()));
    }
    List<WinningPattern> stages = new ArrayList<>();
    for (String name : names) {
      WinningPattern stage = named(name, true).on(shape);
      String prize = won.get(stages.size());
      stages.add(prize.isEmpty() ? stage : stage.winning(prize));
    }
    return stages;
  }

  /** Every pattern that is well drawn, under one of its names. */
  public List<WinningPattern> all() {
    List<WinningPattern> all =
        new ArrayList<>(List.of(WinningPattern.LINE.on(shape), WinningPattern.TWO_LINES.on(shape)));
    for (String name : known.keySet()) {
      try {
        WinningPattern stage = named(name, true).on(shape);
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
        ? new WinningPattern(name, rows(name, entries.subList(0, entries.size() - 1), definition))
            .inAnyRotation(name)
        : new WinningPattern(name, rows(name, entries, definition));
  }

  private List<String> rows(String name, List<String> drawn, Setting drawing) {
    int side = shape.columns();
    List<String> rows =
        drawn.stream()
            .map(row -> row.replace(" ", "").replaceAll("[x#*]", "X").replaceAll("[-_]", "."))
            .toList();
    if (side < Board.SIDE
        && rows.size() == side
        && rows.stream().allMatch(row -> row.matches("[X.]{" + side + "}"))
        && String.join("", rows).contains("X")) {
      return rows;
    }
    if (rows.size() != Board.SIDE || !rows.stream().allMatch(row -> row.matches("[X.]{5}"))) {
      throw drawing.fault(message("fault.drawing"));
    }
    if (new StringBuilder(String.join("", rows)).deleteCharAt(Board.CENTRE).indexOf("X") < 0) {
      throw drawing.fault(message("fault.drawing-empty"));
    }
    if (side < Board.SIDE && !SMALL.getOrDefault(side, List.of()).contains(name)) {
      throw chosen.fault(message("fault.pattern-size", name, side));
    }
    List<Integer> kept =
        switch (side) {
          case 3 -> List.of(0, 2, 4);
          case 4 -> List.of(0, 1, 3, 4);
          default -> List.of(0, 1, 2, 3, 4);
        };
    return kept.stream()
        .map(
            row ->
                kept.stream()
                    .map(column -> rows.get(row).substring(column, column + 1))
                    .collect(joining()))
        .toList();
  }
}
