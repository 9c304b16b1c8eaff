package arcade.internal.saves;

import arcade.spi.Chance;
import java.util.Random;

/** Short random codes that are easy to type: games' ids, and seeds when the user sets none. */
public final class Codes {
  /** No vowels, so that no code is a word, and nothing that looks like something else. */
  private static final String CHARACTERS = "23456789bcdfghjkmnpqrstvwxz";

  private static final int LENGTH = 7;

  private Codes() {}

  /** One of ten thousand million codes. */
  public static String random() {
    Random random = new Random();
    char[] code = new char[LENGTH];
    for (int i = 0; i < LENGTH; i++) {
      code[i] = CHARACTERS.charAt(random.nextInt(CHARACTERS.length()));
    }
    return new String(code);
  }

  /** A code that follows from another, and looks nothing like it. */
  public static String after(String code) {
    return Long.toUnsignedString(
        Chance.of(code).stream("next game").nextLong(), Character.MAX_RADIX);
  }
}
