package arcade.bingo.internal.paper;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.Objects.requireNonNull;

import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Shape;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How many cards share a page, and how each text in their cells is set. Every text is fitted once,
 * however many cards have it.
 */
record PageLayout(int perPage, Map<String, Lettering.Fitted> fitted) {
  private static final List<Integer> PER_PAGE = List.of(6, 4, 2, 1);

  /** No text is set more than so many times the size of the smallest, so that a card looks even. */
  private static final double MOST_CONTRAST = 2;

  /**
   * The layout that the settings ask for. If its texts would be too small to read, a number of
   * cards that was stated is refused, and the usual one gives way.
   */
  static PageLayout of(Collection<String> texts, PrintRun run) {
    PrintSettings settings = run.settings();
    Shape shape = run.set().balls().shape();
    Setting perPage = settings.perPage();
    int wanted =
        perPage.isPresent() ? perPage.number() : CardsTool.usualPerPage(shape, run.pages().size());
    Settings host = settings.cards().host();
    List<PageLayout> readable =
        PER_PAGE.stream()
            .filter(count -> count <= wanted)
            .flatMap(count -> at(count, texts, shape.columns()).stream())
            .toList();
    if (readable.isEmpty()) {
      throw settings.cards().free().fault(message("fault.free-too-long"));
    }
    PageLayout layout = readable.get(0);
    if (layout.perPage < wanted && perPage.isPresent()) {
      throw perPage.fault(message("fault.too-small", wanted, layout.perPage));
    }
    if (layout.perPage < wanted) {
      host.remark(message("page.fewer", wanted, layout.perPage));
    } else if (layout.broken() > 0) {
      readable.stream()
          .filter(roomier -> roomier.broken() == 0)
          .findFirst()
          .ifPresent(
              roomier -> host.remark(message("page.broken", layout.broken(), roomier.perPage)));
    }
    return layout;
  }

  /** How one of its texts is set. */
  Lettering.Fitted setting(String text) {
    return requireNonNull(fitted.get(text));
  }

  private static Optional<PageLayout> at(int perPage, Collection<String> texts, int side) {
    Lettering cell = Lettering.of(perPage, side);
    Map<String, Lettering.Fitted> fitted = new HashMap<>();
    for (String text : texts) {
      Optional<Lettering.Fitted> set = cell.set(text);
      if (set.isEmpty()) {
        return Optional.empty();
      }
      fitted.put(text, set.get());
    }
    double largest =
        MOST_CONTRAST
            * fitted.values().stream().mapToDouble(Lettering.Fitted::size).min().orElse(0);
    fitted.replaceAll(
        (text, set) -> new Lettering.Fitted(set.text(), Math.min(set.size(), largest)));
    return Optional.of(new PageLayout(perPage, fitted));
  }

  private long broken() {
    return fitted.values().stream().filter(Lettering.Fitted::breaksAWord).count();
  }
}
