package arcade.kit.lists;

import java.util.List;
import java.util.Map;

/** A game that can tell, with no settings, which entries of a list it can't play. */
public interface ListJudge {
  /** Why, in a few words, for the index of each such entry. */
  Map<Integer, String> unplayable(List<Entry> entries);
}
