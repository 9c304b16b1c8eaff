package arcade.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The player that any open game can have. */
final class PlayerTest {
  /** Whoever takes the last of the sticks, one or two at a time, wins. */
  private record Sticks(int left, int seat) implements OpenState<Sticks> {
    @Override
    public List<String> participants() {
      return List.of("Ann", "Bob");
    }

    @Override
    public Status status() {
      return left > 0
          ? new Status.Turn(seat, "Take: ")
          : Status.Over.wonBy(participants().get(1 - seat), participants());
    }

    @Override
    public List<String> moves() {
      return List.of("1", "2").subList(0, Math.min(2, left));
    }

    @Override
    public Sticks after(String move) {
      return new Sticks(left - Integer.parseInt(move), 1 - seat);
    }

    @Override
    public Text plain() {
      return Text.of("|".repeat(left));
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 2", "4, 1"})
  void itWinsAtOnceOrElseLetsNobodyDoSo(int sticks, String move) {
    Random random = new Random(1);

    assertThat(
            Stream.generate(() -> Player.<Sticks>cautious().choose(new Sticks(sticks, 1), random))
                .limit(20))
        .containsOnly(move);
  }
}
