package arcade.spi;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.kit.BarChart;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Laying out text. */
final class TextTest {
  @Test
  void columnsLineUpBlocksOfAnyHeight() {
    assertThat(Text.columns(4, List.of(Text.of("a"), Text.of("b\nc"), Text.of("d"))))
        .hasToString("a   b   d\n    c\n");
  }

  @Test
  void aWideBlockPushesTheNextOneAlong() {
    assertThat(Text.columns(2, List.of(Text.of("wide"), Text.of("next"))))
        .hasToString("wide next\n");
  }

  @Test
  void widthCountsColumnsRatherThanCharacters() {
    assertThat(Text.of("e\u0301").width()).isEqualTo(1);
    assertThat(Text.of("漢字").width()).isEqualTo(4);
  }

  @Test
  void plusExtendsTheLastLineInItsOwnStyle() {
    assertThat(Text.of("a\nb").plus(Style.MUTED, "c").lines().get(1))
        .containsExactly(new Text.Span(Style.PLAIN, "b"), new Text.Span(Style.MUTED, "c"));
  }

  @Test
  void aBarChartShowsEvenTheSmallestCount() {
    assertThat(BarChart.of(new TreeMap<>(Map.of("a", 1000L, "b", 1L, "c", 0L))).toString().lines())
        .containsExactly("  a  1000  " + "#".repeat(40), "  b     1  #", "  c     0");
  }
}
