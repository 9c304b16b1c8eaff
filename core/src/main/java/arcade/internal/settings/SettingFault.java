package arcade.internal.settings;

import arcade.spi.Fault;

/** A fault in one setting's value. */
public final class SettingFault extends Fault {
  private final String setting;

  private final String problem;

  SettingFault(String setting, String location, String problem) {
    super(location + ": " + problem);
    this.problem = problem;
    this.setting = setting;
  }

  /** The setting's name, so that a question about it can be asked again. */
  public String setting() {
    return setting;
  }

  /** What is wrong, without where. */
  public String problem() {
    return problem;
  }
}
