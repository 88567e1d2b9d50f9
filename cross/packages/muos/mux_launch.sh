#!/bin/sh
# HELP: Walk a farm of zombies through one night, then run home at dawn
# ICON: lastharvest
# GRID: Last Harvest

GAME=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=/dev/null
. /opt/muos/script/var/func.sh
# shellcheck source=cross/launcher/library.sh
. "$GAME/launcher/library.sh"

# muOS has hotkeys for the brightness, and what the player chooses should stay.
KEPT=''
size=$(fbset 2>/dev/null | awk '$1 == "geometry" { print $2, $3 }')

begin || exit
if command -v SETUP_APP >/dev/null; then
    SETUP_APP last-harvest ''
else
    echo app >/tmp/act_go
fi
play
status=$?
finish
if [ -n "$size" ] && command -v FB_SWITCH >/dev/null; then
    FB_SWITCH "${size% *}" "${size#* }" 32
fi
exit "$status"
