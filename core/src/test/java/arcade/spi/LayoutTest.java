package arcade.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Measuring and placing text. */
final class LayoutTest {
  @ParameterizedTest
  @CsvSource({
    "さくら, 6",
    "한글, 4",
    "🎉, 2",
    "👩‍👩‍👧, 2",
    "🇳🇱, 2",
    "❤️, 2",
    "ｱｲ, 2",
    "１６, 4",
    "⬛█, 3"
  })
  void wideCharactersAndEmojiTakeTwoColumns(String text, int columns) {
    assertThat(Text.of(text).width()).isEqualTo(columns);
  }

  @Test
  void cuttingNeverSplitsACharacter() {
    assertThat(Layout.cut(Text.of("さくらんぼ\nshort"), 6)).hasToString("さく…\nshort\n");
  }

  @Test
  void wrappingBreaksAtSpacesOrElseAnywhereAndKeepsStyles() {
    Text wrapped = Layout.wrapped(Text.of("one two ").plus(Style.MUTED, "さくらんぼ"), 7);

    assertThat(wrapped).hasToString("one two\nさくら\nんぼ\n");
    assertThat(wrapped.lines().get(2)).allMatch(span -> span.style() == Style.MUTED);
  }

  @Test
  void rowsAndColumnsLineUpTheirMiddles() {
    assertThat(Layout.row(1, List.of(Text.of("a"), Text.of("b\nc\nd"))))
        .hasToString("  b\na c\n  d\n");
    assertThat(Layout.column(List.of(Text.of("a"), Text.of("bcd")))).hasToString(" a \nbcd\n");
  }

  @ParameterizedTest
  @EnumSource
  void aTileKeepsItsSizeAndShowsItsMarkWithoutColour(Tile size) {
    List<Text> tiles =
        Stream.of(Style.RIGHT_PLACE, Style.ELSEWHERE, Style.ABSENT)
            .flatMap(style -> Stream.of("É", "Ж").map(letter -> size.draw(style, letter, 1)))
            .toList();

    assertThat(tiles)
        .allMatch(tile -> tile.width() == size.width(1) && tile.height() == size.height());
    assertThat(tiles.stream().map(Text::toString)).doesNotHaveDuplicates();
  }

  @Test
  void aBannerIsAsLargeAsFitsOrElseOrdinaryText() {
    assertThat(Banner.of(Style.PLAIN, "B 12", new Canvas(200, 21)).height()).isEqualTo(21);
    assertThat(Banner.of(Style.PLAIN, "B 12", new Canvas(45, 21)).height()).isEqualTo(7);
    assertThat(Banner.of(Style.PLAIN, "B 12", new Canvas(19, 21))).hasToString("B 12\n");
    assertThat(Banner.of(Style.PLAIN, "Жук", new Canvas(200, 21))).hasToString("Жук\n");
  }
}
