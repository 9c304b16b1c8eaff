package arcade.launcher;

import arcade.internal.frontend.Environment;
import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.io.FileUtils;

/**
 * The class-data archive, which halves the time to start. A start script names its file, and gives
 * it to Java if it exists. It is made by another process, so that nobody waits for it.
 */
final class Archive {
  private static final int KEPT = 3;
  private static final Duration TRIED_AGAIN_AFTER = Duration.ofDays(1);

  private final Path file;
  private final String jar;

  /** The folder to make it in, which is also the lock. An attempt that fails leaves it there. */
  private final Path work;

  private Archive(String file, String jar) {
    this.file = Path.of(file).toAbsolutePath();
    this.jar = jar;
    work = Path.of(file + ".work").toAbsolutePath();
  }

  /** Has one made if there is none, or if Java has refused it as made for another jar or Java. */
  static void orderUnlessInUse(Environment environment) {
    String file = System.getProperty("arcade-archive");
    if (file == null || (isSharing() && new File(file).exists())) {
      return;
    }
    try {
      new Archive(file, System.getProperty("arcade-jar"))
          .order(environment.now().get().toInstant());
    } catch (IOException | InvalidPathException ignored) {
      // It only costs time.
    }
  }

  /**
   * Takes the file and the jar, in a Java that lists the classes that it loads. With neither, its
   * exit status says whether this Java has taken an archive.
   */
  public static void main(String[] arguments) throws IOException {
    if (arguments.length == 0) {
      System.exit(isSharing() ? 0 : 1);
    }
    new Archive(arguments[0], arguments[1]).make();
  }

  private static boolean isSharing() {
    return System.getProperty("java.vm.info", "").contains("sharing");
  }

  private void order(Instant now) throws IOException {
    Files.deleteIfExists(file);
    if (Files.exists(work) && FileUtils.isFileOlder(work.toFile(), now.minus(TRIED_AGAIN_AFTER))) {
      FileUtils.deleteDirectory(work.toFile());
    }
    Files.createDirectories(work.resolveSibling(""));
    Files.createDirectory(work);
    java(
        "-XX:DumpLoadedClassList=" + work.resolve("classes"),
        "-Darcade-home=" + System.getProperty("arcade-home"),
        Archive.class.getName(),
        file.toString(),
        jar);
  }

  private void make() throws IOException {
    Rehearsal.play(work);
    Path made = work.resolve("archive");
    Path classes = Files.copy(work.resolve("classes"), work.resolve("rehearsed"));
    String archive = "-XX:SharedArchiveFile=" + made;
    if (succeeds(java("-Xshare:dump", "-XX:SharedClassListFile=" + classes, archive))
        && succeeds(java(archive, Archive.class.getName()))) {
      made.toFile().setWritable(true); // Windows deletes no read-only file.
      Files.move(made, file, StandardCopyOption.ATOMIC_MOVE);
      FileUtils.deleteQuietly(work.toFile());
      dropOlderOnes();
    }
  }

  private static boolean succeeds(Process process) {
    return process.onExit().join().exitValue() == 0;
  }

  private void dropOlderOnes() {
    FileUtils.listFiles(file.resolveSibling("").toFile(), new String[] {"jsa"}, false).stream()
        .sorted(Comparator.comparing(File::lastModified).reversed())
        .skip(KEPT)
        .forEach(FileUtils::deleteQuietly);
  }

  /**
   * Starts Java on the jar as the scripts do, with the user's options, which an archive must fit.
   */
  private Process java(String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    Splitter.on(' ')
        .omitEmptyStrings()
        .split(System.getenv().getOrDefault("JAVA_OPTS", ""))
        .forEach(command::add);
    command.addAll(
        List.of(
            "-XX:ErrorFile=" + work.resolve("crash"),
            "-Xbootclasspath/a:" + jar,
            "-cp",
            "/no-class-path"));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command)
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start();
  }
}
