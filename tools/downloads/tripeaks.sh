#!/bin/sh
# Starts the Linux download, under the name `tripeaks`.
here=$(dirname "$(readlink -f "$0")")
if ! printf '%s' "$here" | LC_ALL=C grep -q '[^ -~]'; then
  exec "$here/tripeaks-bin" "$@"
fi
# PyInstaller's loader fails on a path that is not UTF-8, so it is given one that is plain.
plain=${XDG_RUNTIME_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}}/tripeaks-$(printf '%s' "$here" | cksum | cut -d ' ' -f 1)
mkdir -p "$plain" && cp -f "$here/tripeaks-bin" "$plain" && ln -sfn "$here/_internal" "$plain/_internal" &&
  exec "$plain/tripeaks-bin" "$@"
