# shellcheck shell=sh disable=SC2154
# Starts Java on $jar, with the installed config under $home. Both start scripts end here.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
[ -x "$home/runtime/bin/java" ] && java=$home/runtime/bin/java
if ! command -v "$java" >/dev/null; then
  echo "The arcade needs Java 17 or later. Install it, or point JAVA_HOME at it." >&2
  exit 2
fi

# In the C locale, or one that isn't installed, Java can't read an accent in an argument.
case $(locale charmap 2>&1) in
  *ANSI_X3.4* | *ASCII* | *locale:*) export LC_ALL=C.UTF-8 ;;
esac

# A class-data archive halves the time to start. It is named after the Java and the jar that it fits.
case $XDG_CACHE_HOME in
  /*) cache=$XDG_CACHE_HOME/arcade ;;
  *) cache=$HOME/.cache/arcade ;;
esac
name=$(cksum <<NAME
$java $jar $JAVA_OPTS
NAME
)
archive=$cache/${name%% *}.jsa

# The jar is on the boot class path, because Java 17 archives nothing from an ordinary class path
# that has a space or an accent in it. The ordinary one names no file, or it would be the working
# folder; Java 25 makes no archive with /dev/null, or with a path under it.
run_java() {
  # shellcheck disable=SC2086
  "$java" $JAVA_OPTS "-XX:ErrorFile=$work/crash" \
    "-Xbootclasspath/a:$jar" -cp /no-class-path "-Darcade-home=$home" "$@"
}

# The work folder is also the lock. An archive gets the date of its jar, whatever the clock says.
# Only the three newest are kept.
make_archive() {
  work=$archive.work
  mkdir -p "$cache" || return
  find "$cache" -name '*.work' -prune -mmin +2 -exec rm -rf {} +
  mkdir "$work" || return
  run_java "-XX:DumpLoadedClassList=$work/classes" arcade.launcher.Rehearsal "$work" &&
    run_java -Xshare:dump "-XX:SharedClassListFile=$work/classes" \
      "-XX:SharedArchiveFile=$work/archive" &&
    touch -r "$jar" "$work/archive" &&
    mv -f "$work/archive" "$archive"
  rm -rf "$work"
  # shellcheck disable=SC2012
  cd "$cache" && ls -tc -- *.jsa | tail -n +4 | xargs rm -f --
}

set -- arcade.launcher.Main "$@"
# shellcheck disable=SC3013
if [ -f "$archive" ] && [ ! "$archive" -nt "$jar" ] && [ ! "$archive" -ot "$jar" ]; then
  set -- "-XX:SharedArchiveFile=$archive" "-Darcade-archive=$archive" "$@"
else
  (trap '' HUP && make_archive &) </dev/null >/dev/null 2>&1
fi

# Compiling late shortens the start, and optimizing only the hottest code leaves the cores to it.
# An archive that stays at the address that it was made for needs no pointer rewritten.
# shellcheck disable=SC2086
exec "$java" -XX:-UsePerfData -XX:CompileThresholdScaling=4 \
  -XX:Tier4InvocationThreshold=200000 -XX:Tier4CompileThreshold=200000 \
  -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 \
  -Xlog:disable --enable-native-access=ALL-UNNAMED $JAVA_OPTS \
  "-Xbootclasspath/a:$jar" -cp /no-class-path "-Darcade-home=$home" "$@"
