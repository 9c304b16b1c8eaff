package arcade.lingo.internal.words.tools;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.words.Challenge;
import arcade.lingo.internal.words.Language;
import arcade.lingo.internal.words.lists.WordSettings;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Text;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import java.util.List;

/** {@code arcade lingo challenge WORD}: prints the code with which a friend plays that word. */
public final class ChallengeTool implements Tool {
  @Override
  public void run(Workbench workbench) {
    String code = challenge(workbench.settings()).code();
    workbench
        .settings()
        .remark(message("challenge.made", workbench.command(List.of("--code", code))));
    workbench.print(Text.of(code));
  }

  @Override
  public void check(Settings settings) {
    challenge(settings);
  }

  private static Challenge challenge(Settings settings) {
    Setting word = settings.get("word");
    Language language = WordSettings.spelling(settings).language();
    if (Challenge.of(language, "abc").isEmpty()) {
      throw settings.get("language").fault(message("fault.challenge-language"));
    }
    return Challenge.of(language, word.isPresent() ? word.text() : "")
        .orElseThrow(() -> word.fault(message("fault.challenge")));
  }
}
