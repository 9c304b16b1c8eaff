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

# A class-data archive halves the time to start. There is one for each Java and jar, beside a note
# of the files that it was made from.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/arcade
name=$(cksum <<END
$java $jar
END
)
archive=$cache/${name%% *}.jsa
made_from=$(ls -dinL "$java" "$jar" | tr -d '\n')

is_current() {
  # shellcheck disable=SC3013
  [ "$archive" -nt "$jar" ] && IFS= read -r noted <"$archive.from" && [ "$noted" = "$made_from" ]
}

# Plays a move of the first two games to see which classes they load. The work folder is the lock.
make_archive() {
  work=$archive.work
  mkdir -p "$cache" || return
  find "$work" -prune -mmin +2 -exec rm -r {} +
  mkdir "$work" || return
  printf '1\nabout\n:quit\n2\n1\n:quit\n' |
    ARCADE_DATA=$work "$java" "-XX:DumpLoadedClassList=$work/classes" -jar "$jar" \
      --config "$home/conf/application.conf" --color auto
  "$java" -Xshare:dump "-XX:SharedClassListFile=$work/classes" \
    "-XX:SharedArchiveFile=$work/archive" -cp "$jar" &&
    mv -f "$work/archive" "$archive" &&
    printf '%s\n' "$made_from" >"$archive.from"
  rm -r "$work"
}

if is_current 2>/dev/null; then
  set -- "-XX:SharedArchiveFile=$archive" -Xlog:disable -jar "$jar" "$@"
else
  (trap '' HUP && make_archive &) </dev/null >/dev/null 2>&1
  set -- -jar "$jar" "$@"
fi

# shellcheck disable=SC2086
exec "$java" -XX:-UsePerfData $JAVA_OPTS "-Darcade-home=$home" "$@"
