package arcade.bingo.internal.play;

import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Card;
import arcade.spi.Board;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tile;
import arcade.spi.View;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;

/** Shows checked cards with every cell legible, and the marks and the pattern standing out. */
record CheckPicture(CallerView view, List<Integer> indexes) implements View {
  private static final int WIDEST_ITEM = 30;

  @Override
  public Text plain() {
    return Claim.report(view, claims());
  }

  /** The cards as large as fits, over the verdicts. With too many, the verdicts stand alone. */
  @Override
  public Text screen(Canvas canvas) {
    List<Claim> claims = claims();
    Text verdicts =
        Text.wrapped(
            claims.stream().map(claim -> claim.verdict(view)).collect(joining("\n")),
            canvas.width());
    Text whole =
        canvas.firstFitting(
            List.of(Tile.values()),
            size ->
                Layout.column(
                    List.of(
                        Layout.cut(
                            Text.of(view.set().origin() + ". " + view.patternLine()),
                            canvas.width()),
                        cards(claims, size, canvas.width()),
                        verdicts)));
    return canvas.fits(whole)
        ? whole
        : new Text(verdicts.lines().subList(0, Math.min(verdicts.height(), canvas.height())));
  }

  /**
   * A card of items in five lines: {@code [won]} in the winning cells, {@code (marked)} in others.
   */
  static Text items(CallerView view, int index, int winning, int width) {
    Card card = view.set().cards().get(index);
    int marks = view.board(index).marks();
    List<Text> labels = new ArrayList<>();
    for (int cell = 0; cell < Board.CELLS; cell++) {
      labels.add(Text.of(view.set().balls().printed(card, cell)));
    }
    int widest = labels.stream().mapToInt(Text::width).max().orElseThrow();
    int room = Math.max(2, Math.min(Math.min(widest, WIDEST_ITEM), width / Board.SIDE - 3));
    List<Text> cells = new ArrayList<>();
    for (Text label : labels) {
      String text =
          Iterables.getFirst(
              Splitter.on('\n').split(Layout.centred(Layout.cut(label, room), room, 1).toString()),
              "");
      int cell = 1 << cells.size();
      cells.add(
          (winning & cell) != 0
              ? Text.of(Style.COMPLETE, "[" + text + "]")
              : (marks & cell) != 0
                  ? Text.of(Style.MARKED, "(" + text + ")")
                  : Text.of(" " + text + " "));
    }
    return Text.stack(
        Lists.transform(Lists.partition(cells, Board.SIDE), row -> Layout.row(1, row)));
  }

  private List<Claim> claims() {
    return indexes.stream().map(index -> Claim.check(view, index)).toList();
  }

  private Text cards(List<Claim> claims, Tile size, int width) {
    if (view.set().balls().areItems()) {
      return Layout.column(Lists.transform(claims, claim -> card(claim, size, width)));
    }
    return Layout.row(2, Lists.transform(claims, claim -> card(claim, size, width)));
  }

  private Text card(Claim claim, Tile size, int width) {
    Balls balls = view.set().balls();
    Text cells =
        balls.areItems()
            ? items(view, claim.index(), claim.holds() ? claim.mask() : 0, width)
            : view.board(claim.index()).tiles(size, 0, List.of(claim.mask()));
    Text name = Layout.cut(Text.of(Style.HEADING, view.set().holder(claim.index())), cells.width());
    Text letters = balls.areLettered() ? CardsPicture.letters(cells.width()) : Text.EMPTY;
    return Layout.column(List.of(name, letters, cells));
  }
}
