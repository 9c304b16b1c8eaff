package arcade.bingo.internal.programmes;

import static arcade.bingo.internal.Catalogue.message;

import arcade.spi.Dialog;
import arcade.spi.Settings;
import com.typesafe.config.ConfigFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** The menu of the kept programmes. */
final class MyProgrammes {
  private static final Programme.Entry NEW_GAME =
      new Programme.Game("", ConfigFactory.empty().root(), 0);
  private static final Programme.Entry NEW_INTERVAL = new Programme.Interval(15, 0);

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
    items.add(changing(message("programmes.new"), ProgrammeForms.toCreate()));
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
      items.add(
          changing(line, forms.toPut(programme.entries().get(items.size()), items.size() + 1)));
    }
    int next = programme.entries().size() + 1;
    items.add(changing(message("programmes.add-game"), forms.toPut(NEW_GAME, next)));
    if (!programme.games().isEmpty()) {
      items.add(changing(message("programmes.add-interval"), forms.toPut(NEW_INTERVAL, next)));
      items.add(
          new Dialog.Item<>(
              message("programmes.print"), () -> dialog.run("cards", forms.toPrint())));
      items.add(
          new Dialog.Item<>(
              message("programmes.play"), () -> dialog.play(ProgrammeForms.toPlay(forms.name()))));
    }
    items.add(changing(message("programmes.details"), forms.toChangeDetails()));
    items.add(changing(message("programmes.copy"), forms.toCopy()));
    items.add(changing(message("preset.delete.action"), forms.toDelete()));
    return items;
  }

  /** A line that makes the change of a form, after which its programme is open. */
  private Dialog.Item<Runnable> changing(String label, Dialog.Form form) {
    return new Dialog.Item<>(
        label,
        () ->
            dialog
                .fill(form, answers -> new Revision(answers).check())
                .ifPresent(answers -> open = new Revision(answers).make()));
  }
}
