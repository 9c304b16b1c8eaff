#!/bin/sh
# To double-click: opens the menu.
exec "$(dirname -- "$0")/bin/arcade" "$@"
