package arcade.lingo.internal.words.lists;

import static arcade.lingo.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.lingo.internal.words.Language;
import arcade.lingo.internal.words.Spelling;
import arcade.spi.Setting;
import arcade.spi.Settings;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Finds the source that the settings name, where they give no challenge. */
record WordSources(Settings settings, Spelling spelling, Lengths lengths) {
  WordSource read() {
    Setting clues = settings.get("clues");
    boolean isEasy = settings.get("easy-words").isOn();
    if (!isEasy && settings.get("dictionary").isPresent()) {
      WordList list = WordSettings.dictionary(settings, spelling, lengths);
      if (clues.isOn() && list.meanings().isEmpty()) {
        throw clues.fault(message("fault.no-meanings"));
      }
      return new WordSource.Own(list);
    }
    checkLanguage();
    WordSource builtIn = isEasy ? easy() : standard();
    if (!clues.isOn()) {
      return builtIn;
    }
    Set<String> explained = new TreeSet<>(BuiltIn.meanings(spelling.language()).keySet());
    explained.removeIf(word -> !lengths.include(spelling.length(word)));
    if (isEasy) {
      explained.retainAll(Set.copyOf(builtIn.pool()));
    }
    return new WordSource.Chosen(List.copyOf(explained));
  }

  private WordSource standard() {
    for (int length : lengths.inTurn()) {
      if (!BuiltIn.has(spelling.language(), length)) {
        throw settings.get("length").fault(message("fault.built-in-length"));
      }
    }
    return new WordSource.Standard(spelling.language(), lengths);
  }

  private WordSource easy() {
    List<String> words =
        BuiltIn.easy(spelling.language()).stream()
            .filter(word -> lengths.include(spelling.length(word)))
            .toList();
    for (int length : lengths.inTurn()) {
      if (words.stream().noneMatch(word -> spelling.length(word) == length)) {
        throw settings.get("easy-words").fault(message("fault.easy-length"));
      }
    }
    return new WordSource.Chosen(words);
  }

  private void checkLanguage() {
    Language language = spelling.language();
    if (!language.tag().isEmpty() && !WordSettings.hasBuiltInWords(language)) {
      String tags = BuiltIn.languages().stream().map(Language::tag).collect(joining(", "));
      throw settings.get("language").fault(message("fault.built-in-language", tags));
    }
  }
}
