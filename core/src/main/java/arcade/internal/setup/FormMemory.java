package arcade.internal.setup;

import arcade.internal.saves.Preferences;
import arcade.internal.settings.Layers;
import arcade.internal.settings.SettingType;
import arcade.kit.lists.KeptLists;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import java.nio.file.Files;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/**
 * What one form remembers between visits: its answers, and what was suggested when it was blank.
 */
record FormMemory(Subject subject, Preferences preferences, KeptLists lists) {
  private static final String SUGGESTED = ".suggested";

  /** Parts two suggestions, either of which may have several lines. */
  private static final char BETWEEN = '\f';

  /** After a field's name, what marks it in a file of 2.0.0 as one that has a suggestion. */
  private static final String SEEN = ".seen";

  /** The form as it was left, under today's suggestions. */
  Draft recalled(Map<String, String> known) {
    Map<String, String> blank = subject.suggested(Map.of());
    return Draft.of(subject, Maps.filterKeys(known, subject.base()::has))
        .forgetting(suggestedThen(known), blank);
  }

  /** Whether anything else is suggested now, such as a deck that has just been printed. */
  boolean hasNews(Map<String, String> known) {
    return !suggestedThen(known).equals(subject.suggested(Map.of()));
  }

  /**
   * Keeps a form's answers, with each file named so that it is found from any folder. A secret is
   * not kept, and nor is an earlier day.
   */
  void keep(SettingsForm form, boolean startsGame, Consumer<String> told) {
    Map<String, String> kept = new TreeMap<>(form.draft().answers());
    kept.keySet()
        .removeIf(
            name -> subject.base().declaration(name).form().isSecret() || subject.isDay(name));
    kept.replaceAll(
        (name, value) ->
            form.isComplete() ? absolute(name, value, form.draft().settings()) : value);
    kept.put(
        SUGGESTED,
        Joiner.on(BETWEEN).withKeyValueSeparator('\t').join(subject.suggested(Map.of())));
    preferences.keep(subject.way().orElseThrow().id(), kept, startsGame, told);
  }

  private Map<String, String> suggestedThen(Map<String, String> known) {
    String kept = known.get(SUGGESTED);
    if (kept == null) {
      return Maps.filterKeys(subject.suggested(Map.of()), name -> !known.containsKey(name + SEEN));
    }
    Map<String, String> suggested = new TreeMap<>();
    Splitter.on(BETWEEN)
        .omitEmptyStrings()
        .split(kept)
        .forEach(
            line ->
                suggested.put(
                    StringUtils.substringBefore(line, '\t'),
                    StringUtils.substringAfter(line, '\t')));
    return suggested;
  }

  private String absolute(String name, String value, Layers settings) {
    boolean isFile =
        settings.declaration(name).type().kind() == SettingType.Kind.FILE
            && !value.isEmpty()
            && lists.find(value).isEmpty()
            && Files.exists(settings.get(name).path());
    return isFile ? settings.get(name).path().toAbsolutePath().toString() : value;
  }
}
