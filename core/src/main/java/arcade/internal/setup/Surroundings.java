package arcade.internal.setup;

import arcade.internal.frontend.Environment;
import arcade.internal.frontend.TypedPaths;
import arcade.kit.lists.KeptLists;
import java.time.LocalDate;

/** Where and when a form is filled in. */
record Surroundings(Environment environment, Shell shell) {
  TypedPaths paths() {
    return new TypedPaths(environment);
  }

  KeptLists lists() {
    return new KeptLists(environment.dataFolder());
  }

  LocalDate today() {
    return environment.now().get().toLocalDate();
  }
}
