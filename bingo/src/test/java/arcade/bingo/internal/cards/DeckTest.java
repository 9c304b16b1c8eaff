package arcade.bingo.internal.cards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.bingo.internal.cards.files.CardCsv;
import arcade.spi.Board;
import com.google.common.hash.Hashing;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Decks, which people have printed and which may therefore never change. */
final class DeckTest {
  @Test
  void aCardIsTheSameInEveryRelease() {
    assertThat(CardCsv.write(new Deck("winter", new Balls.Lettered()).cards(17)).lines())
        .contains(
            "1,14,19,41,59,71,13,16,40,56,69,7,18,FREE,47,67,15,23,44,50,64,6,27,31,48,61",
            "17,13,18,44,60,71,9,27,38,46,74,14,25,FREE,54,61,3,19,41,48,69,6,22,34,53,67");
  }

  @ParameterizedTest
  @CsvSource({
    "1, 25, 88a9d59cfbbc5bc6",
    "1, 75, 44f61fb8596a4f37",
    "Fête d’été, 75, 1c167cc36eccac16"
  })
  void soIsAWholeDeck(String name, int balls, String digest) {
    String csv = CardCsv.write(new Deck(name, Balls.of(balls, List.of())).cards(Card.MOST));
    assertThat(Hashing.sha256().hashString(csv, UTF_8).toString()).startsWith(digest);
  }

  @Test
  void moreCardsNeverAlterFewerAndNoTwoAreAlike() {
    List<Card> all = new Deck("winter", new Balls.Lettered()).cards(Card.MOST);
    assertThat(all.subList(0, 60)).isEqualTo(new Deck("winter", new Balls.Lettered()).cards(60));
    assertThat(all.stream().map(Card::board).distinct().count()).isEqualTo(Card.MOST);
  }

  @Test
  void anAccentNamesOneDeckHoweverItIsTyped() {
    assertThat(new Deck("fe\u0302te", new Balls.Lettered()).cards(1))
        .isEqualTo(new Deck("fête", new Balls.Lettered()).cards(1));
  }

  @Test
  void eachColumnKeepsToItsLetterAroundAFreeCentre() {
    for (Card card : new Deck("any", new Balls.Lettered()).cards(200)) {
      for (int cell = 0; cell < Board.CELLS; cell++) {
        assertThat(card.board().number(cell))
            .isIn(
                cell == Board.CENTRE
                    ? List.of(Board.FREE)
                    : new Balls.Lettered().fifth(cell % Board.SIDE));
      }
    }
  }
}
