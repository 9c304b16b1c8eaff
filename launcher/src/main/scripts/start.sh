# shellcheck shell=sh disable=SC2154
# Starts Java on $jar, with the installed config under $home. Both start scripts end here.

if ! java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java"); then
  echo "The arcade needs Java 17 or later. Install it, or point JAVA_HOME at it." >&2
  exit 2
fi

# In the C locale, Java can't read an accent in an argument or a file's name.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) export LC_ALL=C.UTF-8 ;;
esac

# A class-data archive halves the time to start. It is named after the Java and the jar that it fits.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/arcade
# shellcheck disable=SC2012
name=$(ls -dinL "$java" "$jar" | cksum)
archive=$cache/${name%% *}.jsa

# The work folder is also the lock. Only the three newest archives are kept.
make_archive() {
  work=$archive.work
  mkdir -p "$cache" || return
  find "$cache" -name '*.work' -prune -mmin +2 -exec rm -rf {} +
  mkdir "$work" || return
  "$java" "-XX:DumpLoadedClassList=$work/classes" "-Darcade-home=$home" -cp "$jar" \
    arcade.launcher.Rehearsal "$work" &&
    "$java" -Xshare:dump "-XX:SharedClassListFile=$work/classes" \
      "-XX:SharedArchiveFile=$work/archive" -cp "$jar" &&
    mv -f "$work/archive" "$archive"
  rm -rf "$work"
  # shellcheck disable=SC2012
  cd "$cache" && ls -t -- *.jsa | tail -n +4 | xargs rm -f --
}

# shellcheck disable=SC3013
if [ "$archive" -nt "$jar" ]; then
  set -- "-XX:SharedArchiveFile=$archive" -Xlog:disable -jar "$jar" "$@"
else
  (trap '' HUP && make_archive &) </dev/null >/dev/null 2>&1
  set -- -jar "$jar" "$@"
fi

# The quick compiler alone starts sooner, and runs the solver and the odds about as fast.
# shellcheck disable=SC2086
exec "$java" -XX:-UsePerfData -XX:TieredStopAtLevel=1 $JAVA_OPTS "-Darcade-home=$home" "$@"
