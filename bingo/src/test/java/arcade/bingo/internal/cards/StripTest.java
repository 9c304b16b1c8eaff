package arcade.bingo.internal.cards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.bingo.internal.cards.files.CardCsv;
import arcade.spi.Board;
import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * The tickets of a 90-ball deck, which people have printed and which may therefore never change.
 */
final class StripTest {
  @Test
  void everyTicketAndStripIsLegal() {
    Random names = new Random(28);
    for (int deck = 0; deck < 50; deck++) {
      for (List<Card> strip : Lists.partition(tickets("deck " + names.nextInt(), 120), 6)) {
        strip.forEach(ticket -> assertLegal(ticket.board().cells()));
        assertThat(
                strip.stream()
                    .flatMap(ticket -> numbers(ticket.board().cells()).stream())
                    .sorted()
                    .toList())
            .isEqualTo(IntStream.rangeClosed(1, 90).boxed().toList());
      }
    }
  }

  @Test
  void aDeckIsTheSameInEveryRelease() {
    String csv = CardCsv.write(tickets("winter", Card.MOST));
    assertThat(csv.lines().skip(1).findFirst())
        .contains("1,9,,,,40,58,68,,87,,14,21,,41,59,,74,,,17,,39,46,,,76,90");
    assertThat(Hashing.sha256().hashString(csv, UTF_8).toString()).startsWith("deacc06c02407afc");
    assertThat(new Deck("winter", new Balls.Ninety()).id()).isEqualTo("winter #F80C26");
  }

  @Test
  void moreTicketsNeverAlterFewerAndNoneComesTwice() {
    List<Card> all = tickets("winter", Card.MOST);
    assertThat(all.subList(0, 17)).isEqualTo(tickets("winter", 17));
    assertThat(all.stream().map(Card::board).distinct().count()).isEqualTo(Card.MOST);
  }

  @Test
  void theBlanksVaryAndNoPlaceInAStripFavoursABall() {
    List<Card> all = tickets("any", 6_000);
    assertThat(all.stream().map(ticket -> ticket.board().marks()).distinct().count())
        .isGreaterThan(5_900);
    int[][] count = new int[6][91];
    for (Card ticket : all) {
      numbers(ticket.board().cells()).forEach(ball -> count[(ticket.number() - 1) % 6][ball]++);
    }
    for (int[] place : count) {
      // 167 are expected, with a standard deviation of 12.
      assertThat(Ints.asList(place).subList(1, 91)).allMatch(times -> Math.abs(times - 167) < 55);
    }
  }

  private static void assertLegal(List<Integer> cells) {
    assertThat(Lists.partition(cells, 9)).hasSize(3).allMatch(row -> numbers(row).size() == 5);
    for (int column = 0; column < 9; column++) {
      int least = Math.max(1, 10 * column);
      int most = column == 8 ? 90 : 10 * column + 9;
      assertThat(numbers(List.of(cells.get(column), cells.get(column + 9), cells.get(column + 18))))
          .isNotEmpty()
          .isSorted()
          .allMatch(ball -> ball >= least && ball <= most);
    }
  }

  private static List<Integer> numbers(List<Integer> cells) {
    return cells.stream().filter(cell -> cell != Board.BLANK).toList();
  }

  private static List<Card> tickets(String name, int count) {
    return new Deck(name, new Balls.Ninety()).cards(count);
  }
}
