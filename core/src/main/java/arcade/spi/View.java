package arcade.spi;

/** What one seat may see. It has no path to a secret. */
public interface View {
  /** The position in plain output, shown when a game starts or resumes and after an undo. */
  Text plain();

  /**
   * The position on a terminal, redrawn at every key and resize. The host centres it. Where nothing
   * fits, give the smallest picture, and the host says how much room that needs.
   */
  default Text screen(Canvas canvas) {
    return plain();
  }

  /** The position for a screen reader: a sentence or two, with no grid. */
  default Text spoken() {
    return plain();
  }

  /** What a screen reader says of the step that led here from another view of this game. */
  default Text spokenAfter(View before, Step step) {
    return step.transcript(this);
  }
}
