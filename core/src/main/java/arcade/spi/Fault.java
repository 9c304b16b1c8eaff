package arcade.spi;

import static arcade.spi.Messages.message;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Something that the user can put right. The host prints the message alone, with status 2. */
public class Fault extends RuntimeException {
  /** A fault whose message, of one or two lines, names the cause and what to do. */
  public Fault(String message) {
    super(message);
  }

  /** A fault for a file that can't be used: {@code doing} is a verb such as "read". */
  public Fault(String doing, Path file, IOException cause) {
    super(
        Messages.OWN
            .find("cant." + doing.replace(' ', '-'), file, reason(cause))
            .orElse(message("cant", doing, file, reason(cause))),
        cause);
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return message("file.missing");
    }
    if (cause instanceof AccessDeniedException) {
      return message("file.denied");
    }
    String reason = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    return reason == null ? message("file.in-the-way") : reason;
  }
}
