package arcade.bingo.internal.night.programme;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.decks.Purpose;
import arcade.spi.Chance;
import arcade.spi.Dialog;
import arcade.spi.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.FilenameUtils;

/** The menu of the kept programmes. */
final class MyProgrammes {
  private static final Programme BLANK = new Programme("", Map.of(), false, List.of());
  private static final Programme.Entry NEW_GAME = new Programme.Game("", List.of(), List.of(), 0);

  private static final Programme.Entry NEW_INTERVAL = new Programme.Interval(15);

  private final Dialog dialog;
  private final Settings settings;

  /** The file of the programme that is open; empty at the list of them. */
  private Optional<Path> open = Optional.empty();

  MyProgrammes(Dialog dialog, Settings settings) {
    this.dialog = dialog;
    this.settings = settings;
  }

  /** Offers the list, or the programme that is open, until the user goes back from the list. */
  void browse() {
    while (true) {
      Optional<Runnable> chosen =
          dialog.choose(message("tool.programmes"), open.map(this::actions).orElseGet(this::list));
      if (chosen.isPresent()) {
        chosen.get().run();
      } else if (open.isPresent()) {
        open = Optional.empty();
      } else {
        return;
      }
    }
  }

  private List<Dialog.Item<Runnable>> list() {
    Programmes programmes = new Programmes(settings);
    List<Dialog.Item<Runnable>> items = new ArrayList<>();
    for (String name : programmes.names()) {
      items.add(new Dialog.Item<>(name, () -> open = Optional.of(programmes.fileOf(name))));
    }
    items.add(
        changing(
            message("programmes.new"),
            ProgrammeForms.toCreate(),
            Optional.empty(),
            answers -> new Revision(BLANK, answers).withDetails()));
    items.add(
        new Dialog.Item<>(
            message("programmes.from-file"), () -> dialog.play(ProgrammeForms.toPlay(""))));
    return items;
  }

  /** A programme's entries, so that each has its own number, and then the rest. */
  private List<Dialog.Item<Runnable>> actions(Path file) {
    Programme programme = new ProgrammeFile(file).read();
    ProgrammeForms forms =
        new ProgrammeForms(FilenameUtils.getBaseName(file.toString()), programme);
    settings.remark(message("programmes.file", programme.title(), file));
    List<Dialog.Item<Runnable>> items = new ArrayList<>();
    for (String line : programme.lines()) {
      items.add(putting(line, forms, programme.entries().get(items.size()), items.size()));
    }
    int next = programme.entries().size();
    items.add(putting(message("programmes.add-game"), forms, NEW_GAME, next));
    if (!programme.games().isEmpty()) {
      items.add(putting(message("programmes.add-interval"), forms, NEW_INTERVAL, next));
      items.add(
          new Dialog.Item<>(
              message("programmes.print"), () -> dialog.run("cards", forms.toPrint())));
      items.add(
          new Dialog.Item<>(
              message("programmes.play"), () -> dialog.play(ProgrammeForms.toPlay(forms.name()))));
      items.add(
          new Dialog.Item<>(
              message("preset.print-tables"),
              () -> dialog.run("cards", forms.toPrintThePageForTheTables())));
    }
    Function<Settings, Programme> details = answers -> revision(file, answers).withDetails();
    items.add(
        changing(
            message("programmes.details"),
            forms.toChangeDetails(programme.title()),
            open,
            details));
    items.add(
        changing(message("programmes.copy"), forms.toChangeDetails(""), Optional.empty(), details));
    items.add(new Dialog.Item<>(message("preset.delete.action"), () -> delete(file, forms)));
    return items;
  }

  private Dialog.Item<Runnable> putting(
      String label, ProgrammeForms forms, Programme.Entry entry, int index) {
    Path file = open.orElseThrow();
    return changing(
        label,
        forms.toPut(entry, index),
        open,
        answers -> revision(file, answers).withEntry(index, entry));
  }

  private void delete(Path file, ProgrammeForms forms) {
    if (dialog.fill(forms.toDelete(), answers -> {}).isPresent()) {
      new Programmes(settings).delete(file);
      settings.remark(message("decks.deleted", forms.name()));
      open = Optional.empty();
    }
  }

  /** A change starts from what is on disk, since another window may have made one. */
  private static Revision revision(Path file, Settings answers) {
    return new Revision(new ProgrammeFile(file).read(), answers);
  }

  /**
   * A line that makes the change of a form, after which its programme is open.
   *
   * @param replaced the file that is changed; empty to make another
   */
  private Dialog.Item<Runnable> changing(
      String label,
      Dialog.Form form,
      Optional<Path> replaced,
      Function<Settings, Programme> change) {
    return new Dialog.Item<>(
        label,
        () ->
            dialog
                .fill(form, answers -> check(change.apply(answers), replaced, answers))
                .ifPresent(
                    answers ->
                        open =
                            Optional.of(
                                new Programmes(settings)
                                    .keep(() -> change.apply(answers), replaced))));
  }

  /** An edit passes the check that its file would. */
  private static void check(Programme revised, Optional<Path> replaced, Settings answers) {
    Programmes programmes = new Programmes(answers);
    if (programmes.isTaken(revised.title(), replaced)) {
      throw answers.get("title").fault(message("programme.title-taken", revised.title()));
    }
    Path file = programmes.fileOf(Programmes.name(revised.title()));
    new Booking(answers, file, new ProgrammeFile(file).read(ProgrammeFile.write(revised)))
        .ready(Purpose.PRINTING, Chance.of(""));
  }
}
