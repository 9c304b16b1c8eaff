package arcade.internal.lists;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.kit.lists.Entry;
import org.junit.jupiter.api.Test;

/** The first way to read a paste, which is saved before any question. */
final class VersionTest {
  private static final String MEANINGS =
      "goat - it climbs and bleats\nsheep - it gives us wool\nhorse - you can ride it\n";

  @Test
  void wordsAreFirstPartedFromTheirMeanings() {
    assertThat(Version.ofPaste(MEANINGS).get(0).entries())
        .hasSize(3)
        .contains(new Entry("goat", "it climbs and bleats"));
  }

  @Test
  void butNotWhereThatWouldLoseALine() {
    assertThat(Version.ofPaste("# of legs\n" + MEANINGS).get(0).entries()).hasSize(4);
  }
}
