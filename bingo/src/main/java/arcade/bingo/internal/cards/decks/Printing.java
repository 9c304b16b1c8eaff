package arcade.bingo.internal.cards.decks;

import arcade.bingo.internal.cards.CardRanges;
import arcade.bingo.internal.cards.Deck;
import java.time.LocalDate;
import java.util.Optional;

/**
 * Some cards of a deck going to paper.
 *
 * @param loose those that are in no book
 * @param list where the items came from, if they were read just now
 */
public record Printing(
    Deck deck,
    CardRanges loose,
    Optional<Books> books,
    LocalDate day,
    Optional<String> title,
    Optional<ListSource> list) {}
