package arcade.internal.setup;

import arcade.internal.settings.Declaration;
import arcade.internal.settings.Layers;
import arcade.internal.settings.SettingType;
import arcade.spi.Game;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** One answer in a form, with all that follows from it for the other fields. */
final class Answering {
  private final Subject subject;
  private final Layers before;
  private final Function<Declaration, List<Game.Offer>> offers;
  private final Map<String, String> answers;

  /** Starts from some answers, and the settings that they make. */
  Answering(
      Subject subject,
      Map<String, String> answers,
      Layers before,
      Function<Declaration, List<Game.Offer>> offers) {
    this.subject = subject;
    this.answers = new TreeMap<>(answers);
    this.before = before;
    this.offers = offers;
  }

  /** The answers, once a setting has a value, that differ from the form's starting values. */
  Map<String, String> with(Declaration setting, String value) {
    String name = setting.name();
    chosen(setting).ifPresent(this::withdraw);
    if (setting.type().kind() == SettingType.Kind.FILE && !value.isEmpty()) {
      leaveOffersThatSupply(name);
    }
    answers.put(
        name, value.isEmpty() && !setting.standardText().isEmpty() ? starting(name) : value);
    if (value.isEmpty() != before.display(name).isEmpty()) {
      setting
          .form()
          .implies()
          .forEach(
              (other, implied) -> answers.put(other, value.isEmpty() ? starting(other) : implied));
    }
    offer(setting, value).ifPresent(offer -> answers.putAll(offer.implies()));
    for (Declaration texts : subject.settings()) {
      if (texts.form().per().equals(name)) {
        answers.put(texts.name(), new TextFields(texts, before).following(value));
      }
    }
    answers.entrySet().removeIf(answer -> answer.getValue().equals(starting(answer.getKey())));
    return answers;
  }

  /** An offer that needs no file, such as a printed deck, gives way to a file. */
  private void leaveOffersThatSupply(String file) {
    for (Declaration other : subject.settings()) {
      Optional<Game.Offer> offer = chosen(other).filter(its -> "".equals(its.implies().get(file)));
      if (offer.isPresent()) {
        withdraw(offer.get());
        answers.remove(other.name());
      }
    }
  }

  /** Gives the fields that an offer emptied their starting values. What it filled in stays. */
  private void withdraw(Game.Offer offer) {
    Maps.filterValues(offer.implies(), String::isEmpty).keySet().forEach(answers::remove);
  }

  private Optional<Game.Offer> chosen(Declaration setting) {
    return offer(setting, before.display(setting.name()));
  }

  private Optional<Game.Offer> offer(Declaration setting, String value) {
    return offers.apply(setting).stream().filter(offer -> offer.value().equals(value)).findFirst();
  }

  private String starting(String name) {
    return subject.base().display(name);
  }
}
