package arcade.internal.lists;

import static arcade.internal.Catalogue.message;
import static java.util.function.Predicate.not;

import arcade.internal.frontend.ListPage;
import arcade.internal.plugins.InstalledGame;
import arcade.kit.lists.Entry;
import arcade.kit.lists.ListJudge;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.List;

/** Marks the entries of a list that some game can't play. */
record Marks(List<InstalledGame> games) {
  /** The lines, with each game's reason beside such an entry. */
  List<ListPage.Line> on(List<ListPage.Line> lines) {
    List<Entry> entries =
        lines.stream().filter(not(ListPage.Line::isLeftOut)).map(ListPage.Line::entry).toList();
    ListMultimap<Integer, String> marks = ArrayListMultimap.create();
    for (InstalledGame game : games) {
      if (game.rules() instanceof ListJudge judge) {
        judge
            .unplayable(entries)
            .forEach(
                (index, reason) ->
                    marks.put(index, message("list.unplayable", game.title(), reason)));
      }
    }
    List<ListPage.Line> marked = new ArrayList<>();
    int index = 0;
    for (ListPage.Line line : lines) {
      marked.add(
          line.isLeftOut()
              ? line
              : new ListPage.Line(line.entry(), String.join("; ", marks.get(index++)), false));
    }
    return marked;
  }
}
