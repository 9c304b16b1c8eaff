# shellcheck shell=bash
# Reads Debian's scowl package, for scripts/figures.
scowl=/usr/share/dict/scowl

# words_up_to SIZE SPELLING...: the words of those spellings, up to a SCOWL size, that have $LETTERS
# letters, or else five.
words_up_to() {
  local largest=$1 spelling file
  shift
  for spelling in "$@"; do
    for file in "$scowl/$spelling"-words.*; do
      if ((${file##*.} <= largest)); then cat "$file"; fi
    done
  done | LC_ALL=C grep -xE "[a-z]{${LETTERS:-5}}" | sort -u
}
