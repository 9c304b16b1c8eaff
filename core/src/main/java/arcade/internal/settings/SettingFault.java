package arcade.internal.settings;

import arcade.spi.Fault;

/** A fault in one setting's value. */
public final class SettingFault extends Fault {
  private final boolean answered;

  SettingFault(String message, boolean answered) {
    super(message);
    this.answered = answered;
  }

  /** Whether the value was the answer to a preset's question, which can be asked again. */
  public boolean wasAnswered() {
    return answered;
  }
}
