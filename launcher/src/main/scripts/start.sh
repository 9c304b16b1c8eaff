# shellcheck shell=sh disable=SC2154
# Starts Java on $jar, with the installed config under $home. Both start scripts end here.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! command -v "$java" >/dev/null; then
  echo "The arcade needs Java 17 or later. Install it, or point JAVA_HOME at it." >&2
  exit 2
fi

# In the C locale, Java can't read an accent in an argument or a file's name.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) export LC_ALL=C.UTF-8 ;;
esac

# A class-data archive halves the time to start. It is named after the Java and the jar that it fits.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/arcade
name=$(cksum <<NAME
$java $jar
NAME
)
archive=$cache/${name%% *}.jsa

# The jar is on the boot class path, because Java 17 archives nothing from an ordinary class path
# that has a space or an accent in it. The ordinary one is empty, or it would be the working folder.
run_java() {
  "$java" "-Xbootclasspath/a:$jar" -cp /dev/null "-Darcade-home=$home" "$@"
}

# The work folder is also the lock. Only the three newest archives are kept.
make_archive() {
  work=$archive.work
  mkdir -p "$cache" || return
  find "$cache" -name '*.work' -prune -mmin +2 -exec rm -rf {} +
  mkdir "$work" || return
  run_java "-XX:DumpLoadedClassList=$work/classes" arcade.launcher.Rehearsal "$work" &&
    run_java -Xshare:dump "-XX:SharedClassListFile=$work/classes" \
      "-XX:SharedArchiveFile=$work/archive" &&
    mv -f "$work/archive" "$archive"
  rm -rf "$work"
  # shellcheck disable=SC2012
  cd "$cache" && ls -t -- *.jsa | tail -n +4 | xargs rm -f --
}

set -- arcade.launcher.Main "$@"
# shellcheck disable=SC3013
if [ "$archive" -nt "$jar" ]; then
  set -- "-XX:SharedArchiveFile=$archive" -Xlog:disable "$@"
else
  (trap '' HUP && make_archive &) </dev/null >/dev/null 2>&1
fi

# The quick compiler alone, and late, starts soonest.
# shellcheck disable=SC2086
exec "$java" -XX:-UsePerfData -XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=3 \
  --enable-native-access=ALL-UNNAMED $JAVA_OPTS \
  "-Xbootclasspath/a:$jar" -cp /dev/null "-Darcade-home=$home" "$@"
