package arcade.testing.internal;

import static org.assertj.core.api.Assertions.assertThat;

/** What one command line printed, and its exit status. */
public record Run(int status, String out, String err) {
  /** The output of a run that must have succeeded. */
  public String output() {
    assertThat(status).as("status, with this on standard error: %s", err).isZero();
    return out;
  }

  /** The message of a run that must have been refused as the rules say. */
  public String fault() {
    assertThat(status).as("status, with this output: %s", out).isEqualTo(2);
    assertThat(err.lines()).hasSizeBetween(1, 2);
    return err;
  }

  /** What a terminal shows after the last redraw, without its colours. */
  public String lastScreen() {
    return output().replaceAll("(?s).*\033\\[J", "").replaceAll("\033\\[[\\d;]*m", "");
  }
}
