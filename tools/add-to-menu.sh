#!/bin/sh
# Adds a menu entry for a program. The Linux download has a copy, which needs no arguments.
set -eu
here=$(dirname "$(readlink -f "$0")")
assets=${1:-$here/_internal/tripeaks/assets}
program=${2:-$here/tripeaks}
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/metainfo" "$data/icons/hicolor/scalable/apps"
cp "$assets/icon.svg" "$data/icons/hicolor/scalable/apps/tripeaks.svg"
cp "$assets/"*.metainfo.xml "$data/metainfo"
# A desktop entry is unescaped twice: as a string, and then as a command with % codes.
quoted=$(printf '%s' "$program" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
  grep -v '^Exec=' "$assets/tripeaks.desktop"
  # Through sh, because GLib looks for the program before it has turned %% into %, and env takes a
  # path with = in it for a variable.
  # shellcheck disable=SC2016
  printf 'Exec=sh -c "exec \\\\"\\\\$0\\\\"" "%s"\n' "$quoted"
} >"$data/applications/tripeaks.desktop"
echo "Added $data/applications/tripeaks.desktop"
