package arcade.lingo.internal.tools;

import arcade.lingo.internal.lexicon.WordSettings;
import arcade.lingo.internal.lists.WordList;
import arcade.spi.Text;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import java.util.List;

/** {@code arcade lingo words}: shows what was understood of the dictionary. */
public final class WordsTool implements Tool {
  @Override
  public void run(Workbench workbench) {
    WordSettings words = WordSettings.read(workbench.settings());
    List<String> secrets = words.secrets();
    workbench.print(Text.stack(secrets.stream().map(Text::of).toList()));
    words.dictionary().ifPresent(list -> list.notes().forEach(workbench::remark));
    workbench.remark(
        "Usable words: "
            + secrets.size()
            + ". "
            + words
                .dictionary()
                .map(WordList::passedOverLine)
                .orElse("This is the built-in list."));
  }
}
