package arcade.internal.frontend;

/**
 * How things look, as the settings and the surroundings decide.
 *
 * @param motion whether reveals are shown
 */
record Look(Palette palette, boolean motion) {}
