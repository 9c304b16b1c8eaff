package arcade.bingo.internal.programmes;

import static arcade.bingo.internal.Catalogue.message;

import arcade.spi.FollowUp;
import arcade.spi.Settings;
import arcade.spi.Text;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import com.google.common.collect.ImmutableMap;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** {@code arcade bingo programmes}: lists the kept programmes, or shows or changes one. */
public final class ProgrammesTool implements Tool {
  private static final String NAME = "name";

  @Override
  public Optional<String> operand() {
    return Optional.of(NAME);
  }

  @Override
  public void check(Settings settings) {
    if (!settings.get("edit").isPresent()) {
      return;
    }
    Programme revised = revised(settings);
    Optional<Path> namesake = new Programmes(settings).kept(revised.title());
    if (namesake.isPresent() && !namesake.equals(replaced(settings))) {
      throw settings.get("title").fault(message("programme.title-taken", revised.title()));
    }
  }

  @Override
  public void run(Workbench workbench) {
    Settings settings = workbench.settings();
    Programmes programmes = new Programmes(settings);
    if (!settings.get("edit").isPresent()) {
      if (settings.get(NAME).isPresent()) {
        show(programmes.file(settings.get(NAME)), workbench);
      } else {
        list(workbench);
      }
    } else if (new Revision(settings).kind() == Revision.Kind.DELETE) {
      programmes.delete(replaced(settings).orElseThrow());
      workbench.remark(message("decks.deleted", settings.get(NAME).text()));
      list(workbench);
    } else {
      show(programmes.keep(() -> revised(settings), replaced(settings)), workbench);
    }
  }

  private static Programme revised(Settings settings) {
    Revision revision = new Revision(settings);
    if (revision.kind() == Revision.Kind.NEW) {
      return revision.of(Revision.BLANK);
    }
    return revision.of(
        Booking.at(new Programmes(settings).file(settings.get(NAME)), settings).programme());
  }

  /** The file that a change is made to, which must be a kept one; empty where it makes another. */
  private static Optional<Path> replaced(Settings settings) {
    Revision.Kind kind = new Revision(settings).kind();
    if (kind == Revision.Kind.NEW || kind == Revision.Kind.COPY) {
      return Optional.empty();
    }
    Programmes programmes = new Programmes(settings);
    Path file = programmes.file(settings.get(NAME));
    if (!programmes.holds(file)) {
      throw settings.get(NAME).fault(message("programme.not-kept"));
    }
    return Optional.of(file);
  }

  private static void list(Workbench workbench) {
    List<String> names = new Programmes(workbench.settings()).names();
    if (workbench.isAtMenu()) {
      names.forEach(name -> workbench.settings().offer(ProgrammeMenu.open(name)));
      workbench.settings().offer(ProgrammeMenu.create());
      workbench
          .settings()
          .offer(
              new FollowUp.Play(
                  message("programmes.from-file"),
                  "programme",
                  ImmutableMap.of("programme", "", "cards", "")));
    } else {
      workbench.print(
          Text.of(names.isEmpty() ? message("programmes.none") : String.join("\n", names)));
    }
  }

  private static void show(Path file, Workbench workbench) {
    Programme programme = new ProgrammeFile(file).read();
    ProgrammeMenu menu = new ProgrammeMenu(FilenameUtils.getBaseName(file.toString()), programme);
    workbench.remark(message("programmes.file", programme.title(), file));
    if (workbench.isAtMenu()) {
      menu.steps().forEach(workbench.settings()::offer);
    } else {
      menu.lines().forEach(line -> workbench.print(Text.of(line)));
    }
  }
}
