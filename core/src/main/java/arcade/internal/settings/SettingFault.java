package arcade.internal.settings;

import arcade.spi.Fault;

/** A fault in one setting's value. */
public final class SettingFault extends Fault {
  private final String setting;

  SettingFault(String setting, String message) {
    super(message);
    this.setting = setting;
  }

  /** The setting's name, so that a question about it can be asked again. */
  public String setting() {
    return setting;
  }
}
