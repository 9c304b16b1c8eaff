package arcade.bingo.internal.decks;

import arcade.bingo.internal.cards.Deck;
import java.time.LocalDate;
import java.util.Optional;

/**
 * Some cards of a deck going to paper.
 *
 * @param highest the highest card among them
 * @param list where the items came from, if they were read just now
 */
public record Printing(
    Deck deck, int highest, LocalDate day, Optional<String> title, Optional<ListSource> list) {}
