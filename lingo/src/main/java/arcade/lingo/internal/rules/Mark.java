package arcade.lingo.internal.rules;

/** What a guess shows about one of its letters, from worst to best. */
public enum Mark {
  ABSENT,
  ELSEWHERE,
  RIGHT_PLACE
}
