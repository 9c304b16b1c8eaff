package arcade.internal.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.anyBoolean;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.longThat;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import arcade.race.RacePlugin;
import arcade.testing.internal.TestArcade;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saving where processes die and file systems fall short. */
final class SaveSlotTest {
  @Test
  void aDeadProcessesDraftsAreClearedAndALiveOnesKept(@TempDir Path folder) {
    String live = "data/games/b.json." + ProcessHandle.current().pid() + ".tmp";
    List<String> dead =
        List.of("data/games/a.json.99999999.tmp", "data/attachments/c.txt.99999999.tmp");
    TestArcade arcade = RacePlugin.arcade(folder).file(live, "{");
    dead.forEach(draft -> arcade.file(draft, "{"));

    arcade.typing("1").run();

    assertThat(dead).noneMatch(draft -> Files.exists(folder.resolve(draft)));
    assertThat(folder.resolve(live)).exists();
  }

  @Test
  void aFileSystemWithoutLocksHoldsNothingUp() throws IOException {
    FileChannel channel = mock();
    doThrow(new IOException("No locks available"))
        .when(channel)
        .tryLock(anyLong(), anyLong(), anyBoolean());

    assertThat(SaveSlot.isHeldElsewhere(channel, "game")).isFalse();
    verify(channel).tryLock(longThat(position -> position < 1 << 30), anyLong(), anyBoolean());
  }
}
