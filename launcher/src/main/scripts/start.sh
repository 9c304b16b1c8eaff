# shellcheck shell=sh disable=SC2154
# Starts Java on $jar, with the installed config under $home and the flags in $options. Both start scripts end here.

case $jar in *:*)
  echo 'The arcade is in a folder with ":" in its name (a Mac shows it as "/"). Rename that folder.' >&2
  exit 2
  ;;
esac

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

# The arcade makes its class-data archive itself, under a name for this Java and this jar.
case $XDG_CACHE_HOME in
  /*) cache=$XDG_CACHE_HOME/arcade ;;
  *) cache=$HOME/.cache/arcade ;;
esac
name=$(cksum <<NAME
$java $jar $JAVA_OPTS
NAME
)
archive=$cache/${name%% *}.jsa
set -- arcade.launcher.Main "$@"
[ -f "$archive" ] && set -- "-XX:SharedArchiveFile=$archive" "$@"

# shellcheck disable=SC2086
exec "$java" "@$options" $JAVA_OPTS "-Xbootclasspath/a:$jar" "-Darcade-jar=$jar" "-Darcade-home=$home" \
  "-Darcade-archive=$archive" "-Dlibrary.jline.path=$home/lib/org/jline/nativ" "$@"
