package arcade.spi;

/** The settings in force for a game or one of its tools. */
public interface Settings {
  /** The setting that {@code reference.conf} declares under this name, such as "hard-mode". */
  Setting get(String name);
}
