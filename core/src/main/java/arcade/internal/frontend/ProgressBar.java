package arcade.internal.frontend;

import java.util.function.LongConsumer;

/** A bar that fills as work is reported, and then disappears. */
public final class ProgressBar implements LongConsumer {
  private static final int LENGTH = 50;

  private final Frontend frontend;
  private final long total;
  private long done;
  private int shownPercent = -1;

  /** Shows an empty bar for so much work. */
  public ProgressBar(Frontend frontend, long total) {
    this.frontend = frontend;
    this.total = total;
    accept(0);
  }

  @Override
  public synchronized void accept(long work) {
    done += work;
    int percent = done >= total ? 100 : (int) (100 * done / total);
    if (percent != shownPercent) {
      shownPercent = percent;
      int filled = LENGTH * percent / 100;
      String bar = "[" + "#".repeat(filled) + ".".repeat(LENGTH - filled) + "] " + percent + "%";
      frontend.progress(percent == 100 ? " ".repeat(bar.length()) : bar);
    }
  }
}
