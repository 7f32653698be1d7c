#!/bin/bash
# PortMaster's own files define most of the names used here.
# shellcheck disable=SC1090,SC1091,SC2154

XDG_DATA_HOME=${XDG_DATA_HOME:-$HOME/.local/share}
for controlfolder in /opt/system/Tools/PortMaster /opt/tools/PortMaster \
  "$XDG_DATA_HOME/PortMaster" /roms/ports/PortMaster; do
  [ -d "$controlfolder" ] && break
done
source "$controlfolder/control.txt"
[ -f "$controlfolder/mod_${CFW_NAME}.txt" ] && source "$controlfolder/mod_${CFW_NAME}.txt"
get_controls

GAMEDIR="/$directory/ports/tripeaks"
cd "$GAMEDIR" || exit 1
exec >"$GAMEDIR/log.txt" 2>&1

# The card may have no run bits, so Python runs from a copy. Its name is what gptokeyb stops.
program="$(mktemp -d)/tripeaks"
cp runtime/python "$program"
chmod +x "$program"

# The game reads the pad itself: gptokeyb is here for Start + Select.
$GPTOKEYB tripeaks -c "$GAMEDIR/tripeaks.gptk" &
pm_platform_helper "$program"

# Some firmware puts its whole controller database here, which is more than a variable may hold.
# SDL then reads the same from the file in SDL_GAMECONTROLLERCONFIG_FILE.
[ "${#sdl_controllerconfig}" -lt 32000 ] && export SDL_GAMECONTROLLERCONFIG="$sdl_controllerconfig"
export SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS=1
export XDG_CACHE_HOME="$GAMEDIR/cache" # the firmware's own may be in memory, or read-only

flags=(--fullscreen --data-dir "$GAMEDIR/saves")
case "${CFW_NAME,,}" in
  trimui | miyoo | knulli) flags+=(--swap-ab) ;;
esac

# TRIPEAKS_EMULATOR is empty on a device.
PYTHONHOME="$GAMEDIR/runtime" $TRIPEAKS_EMULATOR "$program" -Bsum tripeaks "${flags[@]}" "$@"
case $? in
  0 | 137 | 143) ;; # Start + Select may end the game with SIGKILL or SIGTERM
  *)
    declare -F pm_show_error >/dev/null && show=pm_show_error || show=pm_message
    "$show" "$(tail -n 1 "$GAMEDIR/log.txt")"
    ;;
esac

rm -r "${program%/*}"
pm_finish
