#!/bin/bash
# shellcheck shell=dash
# Last Harvest's PortMaster entry. It names bash only because PortMaster's own files need it.

PORT=last_harvest_fb

for controlfolder in /opt/system/Tools/PortMaster /opt/tools/PortMaster \
    "${XDG_DATA_HOME:-$HOME/.local/share}/PortMaster" /roms/ports/PortMaster; do
    [ -e "$controlfolder/control.txt" ] && break
done
GAME=$(cd "$(dirname "$0")" && pwd)/$PORT
# shellcheck source=/dev/null
if [ -e "$controlfolder/control.txt" ]; then
    . "$controlfolder/control.txt"
    [ -e "$controlfolder/mod_$CFW_NAME.txt" ] && . "$controlfolder/mod_$CFW_NAME.txt"
fi
# muOS keeps a port's folder apart from its script.
[ -d "$GAME" ] || GAME=/${directory:-roms}/ports/$PORT
# shellcheck source=cross/launcher/library.sh
. "$GAME/launcher/library.sh" || exit

status=1
if begin; then
    play
    status=$?
    finish
fi
command -v pm_finish >/dev/null && pm_finish
exit "$status"
