package arcade.lingo.internal.classic;

/** What a guess shows about one of its letters, from worst to best. */
public enum Mark {
  ABSENT,
  ELSEWHERE,
  RIGHT_PLACE
}
