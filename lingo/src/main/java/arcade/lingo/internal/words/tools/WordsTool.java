package arcade.lingo.internal.words.tools;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.words.lists.WordList;
import arcade.lingo.internal.words.lists.WordSettings;
import arcade.spi.Text;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;

/** {@code arcade lingo words}: shows what was understood of the dictionary. */
public final class WordsTool implements Tool {
  private static final int WORDS_IN_A_WRITE = 10_000;

  @Override
  public void run(Workbench workbench) {
    WordSettings words = WordSettings.read(workbench.settings());
    List<String> secrets = words.secrets();
    Map<String, String> meanings =
        workbench.settings().get("meanings").isOn() ? words.meanings() : Map.of();

    for (List<String> part : Lists.partition(secrets, WORDS_IN_A_WRITE)) {
      workbench.print(Text.stack(Lists.transform(part, word -> line(word, meanings))));
    }
    String usable = message("words.usable", Integer.toString(secrets.size()));
    if (!words.hasOwnList()) {
      workbench.settings().remark(usable + " " + message("words.built-in"));
      return;
    }
    WordList list = words.ownList().orElseThrow();
    list.notes().forEach(note -> workbench.settings().remark(note.text()));
    List<String> report = list.passedOver().report(words.namesLeftOut());
    workbench
        .settings()
        .remark(
            usable
                + " "
                + (report.isEmpty() ? list.passedOver().summary() : String.join("\n", report)));
  }

  private static Text line(String word, Map<String, String> meanings) {
    String meaning = meanings.get(word);
    return meaning == null ? Text.of(word) : Text.of(word).plus("\t").plus(meaning);
  }
}
