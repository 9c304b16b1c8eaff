package arcade.internal.setup;

import arcade.internal.settings.Declaration;
import arcade.internal.settings.Layers;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * The answers in a form, over what the game suggests for the rest.
 *
 * @param touched the fields that the user has answered on this visit; the other answers are only
 *     remembered
 */
record Draft(
    Subject subject,
    Map<String, String> answers,
    Set<String> touched,
    Map<String, String> suggested) {
  /** A form that remembers some answers, or none. */
  static Draft of(Subject subject, Map<String, String> remembered) {
    return new Draft(subject, remembered, Set.of(), subject.suggested(remembered));
  }

  /** The settings that it comes to. */
  Layers settings() {
    Layers base = subject.base();
    return base.answering(answers)
        .suggesting(
            Maps.filterEntries(
                suggested, value -> !value.getValue().equals(base.display(value.getKey()))));
  }

  /** The same answers, under what is suggested now. */
  Draft refreshed() {
    return revised(answers, touched);
  }

  /** This with an answer. */
  Draft with(Declaration setting, String value) {
    Set<String> nowTouched =
        ImmutableSet.<String>builder().addAll(touched).add(setting.name()).build();
    Draft answered = revised(answersWith(setting.name(), value), nowTouched);
    return answered.forgetting(suggested, answered.suggested).withoutIfIdle(setting, value);
  }

  /** The answers with one more. Texts that go with its entries, such as prizes, follow them. */
  private Map<String, String> answersWith(String name, String value) {
    Map<String, String> changed = new TreeMap<>(answers);
    changed.put(name, value);
    for (Declaration texts : subject.fields().all()) {
      if (texts.form().per().equals(name)) {
        changed.put(texts.name(), new TextFields(texts, settings()).following(value));
        changed.remove(texts.name(), subject.base().display(texts.name()));
      }
    }
    return changed;
  }

  /** An answer that changes nothing is not kept, and nor is a blank where there must be a value. */
  private Draft withoutIfIdle(Declaration setting, String value) {
    Draft without =
        revised(Maps.filterKeys(answers, other -> !other.equals(setting.name())), touched);
    boolean needsValue = !setting.standardText().isEmpty() || setting.type().several();
    boolean isIdle =
        (value.isEmpty() && needsValue) || value.equals(without.settings().display(setting.name()));
    return isIdle ? without : this;
  }

  /**
   * This without the remembered answers that a change of suggestions has overtaken: those for which
   * there is another now, or for which the new ones have no place.
   */
  Draft forgetting(Map<String, String> before, Map<String, String> now) {
    if (before.equals(now)) {
      return this;
    }
    Map<String, String> kept =
        Maps.filterKeys(
            answers,
            name ->
                touched.contains(name)
                    || (Objects.equals(before.get(name), now.get(name))
                        && !"".equals(now.get(name))));
    return revised(kept, touched);
  }

  private Draft revised(Map<String, String> others, Set<String> othersTouched) {
    return new Draft(subject, new TreeMap<>(others), othersTouched, subject.suggested(others));
  }
}
