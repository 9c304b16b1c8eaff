import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import morfologik.stemming.Dictionary;
import morfologik.stemming.DictionaryLookup;
import morfologik.stemming.WordData;

/** Prints the short forms in a Morfologik dictionary, each with its lemma and its tag. */
final class DumpMorfologik {
  public static void main(String[] arguments) throws Exception {
    StringBuilder lines = new StringBuilder();
    for (WordData entry : new DictionaryLookup(Dictionary.read(Path.of(arguments[0])))) {
      if (entry.getWord().length() <= 12) {
        lines.append(entry.getWord() + "\t" + entry.getStem() + "\t" + entry.getTag() + "\n");
      }
    }
    new PrintStream(System.out, true, StandardCharsets.UTF_8).print(lines);
  }
}
