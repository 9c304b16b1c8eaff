package arcade.spi;

import com.typesafe.config.ConfigObject;
import java.nio.file.Path;
import java.util.Optional;

/** The settings in force for a game or one of its tools. */
public interface Settings {
  /** The setting that {@code reference.conf} declares under this name, such as "hard-mode". */
  Setting get(String name);

  /**
   * These settings with one that names a file replaced by the values that were read from it. Those
   * beat a preset, and give way to a flag or an answer. Their faults name the file and the line.
   *
   * @throws Fault if one is of the wrong type, or can't be honoured
   */
  Settings expanding(String setting, Path file, ConfigObject values);

  /**
   * Tells the user something that is no fault, such as how a file was read. It is no part of the
   * output.
   */
  void remark(String line);

  /**
   * The data folder, for what outlasts a game. Keep to a folder of your own in it, which may not
   * exist yet.
   */
  Optional<Path> dataFolder();
}
