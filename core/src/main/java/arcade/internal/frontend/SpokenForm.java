package arcade.internal.frontend;

import static arcade.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.spi.Canvas;
import arcade.spi.Numbers;
import arcade.spi.Text;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A form as plain questions: its fields are read out by number, and a number changes one. */
record SpokenForm(Frontend frontend) {
  private static final int MOST_OFFERS_READ = 15;

  Form.Filled fill(Form first) {
    Form form = first;
    frontend.say(
        Text.of(form.title()).above(fields(form, field -> !field.isRare() || field.isWrong())));
    while (true) {
      String typed = ask(message("spoken.form", form.action())).orElse("0");
      int number = Numbers.whole(typed).orElse(-1);
      if (number == 0 || (typed.isEmpty() && form.isComplete())) {
        return new Form.Filled(form, typed.isEmpty());
      } else if (number < 1 || number > form.fields().size()) {
        frontend.say(fields(form, field -> !typed.isEmpty() || field.isWrong()));
        continue;
      }
      Field field = form.fields().get(number - 1);
      if (field.typing() == Field.Typing.ELSEWHERE) {
        return new Form.Filled(form, false, Optional.of(field.name()));
      }
      form = changed(form, field);
      frontend.say(
          fields(
                  form,
                  other ->
                      other.isWrong()
                          || (other.name().equals(field.name())
                              && other.typing() == field.typing()))
              .above(form.picture("", Canvas.USUAL)));
    }
  }

  /**
   * An answer is an offer's words, or its number unless the offers are numbers themselves, or any
   * other text.
   */
  private Form changed(Form form, Field field) {
    List<String> offers = field.offers();
    boolean areNumbered =
        field.most() == 0 && offers.stream().noneMatch(offer -> offer.matches("\\d+"));
    frontend.say(
        Text.of(field.words().about())
            .above(
                IntStream.range(0, Math.min(offers.size(), MOST_OFFERS_READ))
                    .mapToObj(
                        at ->
                            (areNumbered ? (at + 1) + ": " : "")
                                + field.words().value(offers.get(at)))
                    .collect(joining("; "))));
    String typed =
        ask(message(field.most() == 0 ? "spoken.value" : "spoken.values", field.words().label()))
            .orElse("");
    int number = areNumbered ? Numbers.whole(typed).orElse(0) : 0;
    return typed.isEmpty()
        ? form
        : form.with(
            field.name(),
            number >= 1 && number <= offers.size()
                ? offers.get(number - 1)
                : (field.most() == 0
                        ? Stream.of(typed)
                        : Splitter.on(',').trimResults().splitToStream(typed))
                    .map(
                        entry ->
                            offers.stream()
                                .filter(offer -> field.words().value(offer).equalsIgnoreCase(entry))
                                .findFirst()
                                .orElse(entry))
                    .collect(joining(",")));
  }

  private static Text fields(Form form, Predicate<Field> wanted) {
    Text lines = Text.EMPTY;
    for (int at = 0; at < form.fields().size(); at++) {
      Field field = form.fields().get(at);
      String value =
          field.typing() == Field.Typing.SECRET
              ? ""
              : field.entries().stream().map(field.words()::value).collect(joining(", "));
      lines =
          !wanted.test(field)
              ? lines
              : lines.above(
                  (at + 1)
                      + ": "
                      + (field.typing() == Field.Typing.ELSEWHERE
                          ? value
                          : field.words().label()
                              + ", "
                              + (value.isEmpty() ? message("form.none") : value)
                              + ". "
                              + field.note()));
    }
    return lines.above(form.problem());
  }

  private Optional<String> ask(String prompt) {
    Optional<String> typed = frontend.line(new Question(prompt, message("spoken.help")));
    frontend.endLine();
    return typed;
  }
}
