package arcade.kit.lists;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The articles of the five languages, as a vocabulary list puts them before its nouns and verbs.
 */
public final class Articles {
  private static final String ARTICLE =
      "(?:the|to|de|het|een|der|die|das|eine?|el|la|los|las|una?|les?|une) |l['’]";
  private static final Pattern BEFORE_ONE_WORD =
      Pattern.compile("(?iu)(?:" + ARTICLE + ")(\\p{L}[\\p{L}\\p{M}]*)");
  private static final Pattern LEADING =
      Pattern.compile("(?iu)^(?:" + ARTICLE + "|an? )(?=\\p{L}{2})");

  private Articles() {}

  /**
   * What takes the articles off the texts of a list, if most of its phrases have one. "La Paz"
   * among cities keeps it.
   */
  public static UnaryOperator<String> removerFor(List<String> texts) {
    long withArticle = texts.stream().filter(BEFORE_ONE_WORD.asMatchPredicate()).count();
    long phrases = texts.stream().filter(text -> text.contains(" ")).count();
    if (withArticle < Math.min(2, texts.size()) || 2 * withArticle <= phrases) {
      return UnaryOperator.identity();
    }
    return Articles::without;
  }

  /** A word or a phrase without any article that it starts with. */
  public static String withoutLeading(String text) {
    return LEADING.matcher(text).replaceFirst("");
  }

  static String without(String text) {
    Matcher noun = BEFORE_ONE_WORD.matcher(text);
    return noun.matches() ? noun.group(1) : text;
  }
}
