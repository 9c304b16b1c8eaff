package arcade.dice;

/** A game with hidden hands and a clock keeps the contract. */
final class DiceConformanceTest extends DiceChecks {
  DiceConformanceTest() {
    super(Dice.Flaw.NONE);
  }
}
