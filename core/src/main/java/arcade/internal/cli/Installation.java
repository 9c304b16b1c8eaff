package arcade.internal.cli;

/** Where the arcade's jar lies. */
public final class Installation {
  private Installation() {}

  /** Ends the program with one line if Java can't read the jar's files, the messages among them. */
  public static void check() {
    String path = String.valueOf(Installation.class.getResource("Installation.class"));
    if (path.indexOf("!/") != path.lastIndexOf("!/")) {
      System.err.println("The arcade is in a folder whose name ends in \"!\". Rename that folder.");
      System.exit(2);
    }
  }
}
