package arcade.kit;

import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** Compares text as people do, who overlook how its letters are written. */
public final class Letters {
  private Letters() {}

  /** A text in lower case, with no accent and with each ligature spelt out. */
  public static String plain(String text) {
    return StringUtils.stripAccents(text)
        .toLowerCase(Locale.ROOT)
        .replace("œ", "oe")
        .replace("æ", "ae")
        .replace("ß", "ss");
  }
}
