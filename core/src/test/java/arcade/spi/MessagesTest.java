package arcade.spi;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.dice.Dice;
import arcade.race.RacePlugin;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The traps of the JDK's message format. */
final class MessagesTest {
  private final Messages messages = Messages.of(RacePlugin.class);

  @Test
  void anApostropheStaysAndANumberGetsNoSeparator() {
    assertThat(messages.say("card", 1000)).isEqualTo("Card 1000 isn't here.");
  }

  @Test
  void theCatalogueChoosesThePlural() {
    assertThat(Stream.of(0, 1, 2).map(count -> messages.say("words", count)))
        .containsExactly("0 words", "1 word", "2 words");
  }

  @Test
  void aValueIsNeverReadAsAPattern() {
    assertThat(messages.say("won", "{0} O'Neil")).isEqualTo("{0} O'Neil won");
  }

  @Test
  void aPhraseJoinsItsList() {
    assertThat(
            messages.say(
                new Phrase(
                    "won", List.of(), List.of(Phrase.of("words", 1), Phrase.of("words", 2L)))))
        .isEqualTo("1 word, 2 words won");
  }

  @Test
  void aPluginNeedsNoCatalogue() {
    assertThat(Messages.of(Dice.class).find("won")).isEmpty();
  }
}
