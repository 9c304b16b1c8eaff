package arcade.internal.frontend.live;

import arcade.internal.terminal.Key;
import arcade.internal.terminal.Terminal;
import java.time.Duration;

/**
 * What ends a wait at a live screen.
 *
 * @param waited how long the wait was
 * @param now the terminal's uptime
 */
record Event(Key key, Duration waited, Duration now, Terminal.Size size) {}
