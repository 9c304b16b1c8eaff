package arcade.bingo.internal.paper;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.CardRanges;
import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.cards.Ticket;
import arcade.bingo.internal.cards.decks.DeckOffers;
import arcade.bingo.internal.cards.decks.PrintedDeck;
import arcade.bingo.internal.cards.decks.Shelf;
import arcade.bingo.internal.night.programme.Booking;
import arcade.bingo.internal.night.programme.ProgrammeForms;
import arcade.spi.Chance;
import arcade.spi.Dialog;
import arcade.spi.Fault;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Shape;
import arcade.spi.Text;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code arcade bingo cards}: writes the cards that the same settings would play. */
public final class CardsTool implements Tool {
  private static final int USUAL_PER_PAGE = 4;
  private static final int MOST_PER_PAGE = 6;

  /**
   * The cards on a page, unless another number is asked for: four, or a strip, or most of a book.
   */
  public static int usualPerPage(Shape shape, int cardsInABook) {
    return shape.equals(Ticket.SHAPE) || cardsInABook > USUAL_PER_PAGE
        ? MOST_PER_PAGE
        : USUAL_PER_PAGE;
  }

  @Override
  public void run(Workbench workbench) {
    PrintRun run = PrintRun.of(workbench.settings(), workbench.chance());
    PrintSettings settings = run.settings();
    String text = written(run);
    if (!settings.out().isPresent()) {
      // First, since a reader may close the pipe before the end.
      remember(run, workbench);
      workbench.print(Text.of(text));
      return;
    }
    Destination destination = destination(run);
    destination.write(text, settings.force());
    Optional<PrintedDeck> printed = remember(run, workbench);
    boolean isPage = settings.format() == Format.HTML;
    List<String> news = new ArrayList<>();
    if (isPage) {
      news.add(message("cards.open", destination.file().toAbsolutePath()));
    }
    if (!run.parts().isEmpty() && (!isPage || printed.isEmpty() || workbench.dialog().isEmpty())) {
      news.add(
          message(
              "cards.written", destination.file(), command(run, printed.isPresent(), workbench)));
    }
    news.forEach(workbench.settings()::remark);
    workbench
        .dialog()
        .ifPresent(
            dialog ->
                offer(
                    nextSteps(
                        dialog,
                        workbench.settings(),
                        isPage ? Optional.of(destination.file()) : Optional.empty(),
                        printed),
                    news,
                    workbench));
  }

  /** To open the page, and to play what was printed. */
  private static List<Dialog.Item<Runnable>> nextSteps(
      Dialog dialog, Settings settings, Optional<Path> page, Optional<PrintedDeck> printed) {
    List<Dialog.Item<Runnable>> steps = new ArrayList<>();
    page.ifPresent(
        file -> steps.add(new Dialog.Item<>(message("cards.open-now"), () -> dialog.open(file))));
    Setting programme = settings.get("programme");
    if (programme.isPresent()) {
      steps.add(
          new Dialog.Item<>(
              message("programmes.play"),
              () -> dialog.play(ProgrammeForms.toPlay(programme.text()))));
    } else if (printed.isPresent()) {
      steps.add(
          new Dialog.Item<>(
              message("deck.play"), () -> dialog.play(DeckOffers.toPlay(printed.get()))));
    }
    return steps;
  }

  /** Offers some steps, each time with the news of where the file is, until the user goes back. */
  private static void offer(
      List<Dialog.Item<Runnable>> steps, List<String> news, Workbench workbench) {
    while (!steps.isEmpty()) {
      Optional<Runnable> step =
          workbench.dialog().orElseThrow().choose(message("tool.cards"), steps);
      if (step.isEmpty()) {
        return;
      }
      step.get().run();
      news.forEach(workbench.settings()::remark);
    }
  }

  /** A form never writes over another deck's page. By flag that takes {@code --force}. */
  @Override
  public void check(Settings given) {
    PrintRun run = PrintRun.of(given, Chance.of(""));
    if (run.settings().format() == Format.HTML) {
      CardsPage.of(run);
    }
    remarkOnReprints(run, given);
    if (run.settings().out().isPresent()) {
      List<PrintedDeck> others = new ArrayList<>(new Shelf(given).all());
      List<CardSet> own =
          Lists.asList(
              run.set(), run.parts().stream().map(PrintRun.Part::set).toArray(CardSet[]::new));
      others.removeIf(
          other ->
              own.stream()
                  .anyMatch(
                      set -> set.stock() instanceof Deck deck && other.deck().hasTheCardsOf(deck)));
      destination(run).check(others);
    }
  }

  private static String written(PrintRun run) {
    PrintSettings settings = run.settings();
    // Without a byte order mark, Excel takes a file's accents for other letters.
    boolean needsMark =
        settings.out().isPresent()
            && (run.set().balls() instanceof Balls.Items || run.evening().isPresent());
    boolean hasNames =
        !run.set().owners().isEmpty()
            && (run.set().kind() != CardSet.Kind.CLASSIC || settings.cards().players().isPresent());
    return switch (settings.format()) {
      case TEXT ->
          run.parts().stream()
              .map(part -> CardsText.write(part.set(), part.title()))
              .collect(joining("\n"));
      case CSV ->
          (needsMark ? "\uFEFF" : "")
              + new CardsCsv(settings.separator(), hasNames).write(run.parts());
      case HTML -> CardsPage.of(run).write();
    };
  }

  /** Two of one card in a room would always win together. */
  private static void remarkOnReprints(PrintRun run, Settings settings) {
    CardRanges wanted = run.set().numbers();
    if (run.set().stock() instanceof Deck deck
        && !run.addsPages()
        && !wanted.without(deck.printed()).equals(wanted)) {
      int last = deck.printed().highest();
      settings.remark(message("deck.reprint", deck.printed().inShort(), last + 1, last + 30));
    }
  }

  /**
   * In a folder, a page is named after its deck and its cards. It never takes the place of what it
   * is made from.
   */
  private static Destination destination(PrintRun run) {
    CardSet set = run.set();
    List<String> name = new ArrayList<>(List.of("Bingo"));
    run.evening()
        .map(Booking.Ready::title)
        .filter(title -> !title.equals(set.name()))
        .ifPresent(name::add);
    name.add(set.name());
    if (set.stock() instanceof Deck deck) {
      name.add(deck.fingerprint());
    }
    name.add(set.numbers().inShort());
    Destination destination =
        Destination.of(
            run.settings().out(), name, run.settings().format(), set.stock() instanceof Deck);
    Stream.of(run.settings().cards().items(), run.settings().cards().cardFile())
        .filter(Setting::isPresent)
        .map(Setting::input)
        .forEach(destination::spare);
    run.programme().ifPresent(destination::spare);
    return destination;
  }

  /** Puts the deck on the shelf, or says that it can't. */
  private static Optional<PrintedDeck> remember(PrintRun run, Workbench workbench) {
    if (!(run.set().stock() instanceof Deck deck) || run.parts().isEmpty()) {
      return Optional.empty();
    }
    Shelf shelf = new Shelf(workbench.settings());
    try {
      shelf.keep(
          run.printing(
              deck,
              workbench.dateToKeep().orElseThrow(() -> new Fault(message("deck.saving-off")))));
      return shelf.find(deck);
    } catch (Fault cause) {
      workbench
          .settings()
          .remark(
              message("deck.not-remembered", cause.getMessage(), command(run, false, workbench)));
      return Optional.empty();
    }
  }

  /** The command that plays what was printed. */
  private static String command(PrintRun run, boolean isRemembered, Workbench workbench) {
    return workbench.command(
        run.evening().isPresent()
            ? PlayingFlags.ofTheEvening(workbench.settings())
            : PlayingFlags.of(run.set(), isRemembered, run.settings().cards()));
  }
}
