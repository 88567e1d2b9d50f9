#!/bin/sh
# Last Harvest's safe-mode entry, which plays under Weston, and never takes the panels.

GAME=$(cd "$(dirname "$0")" && pwd)/last-harvest-fb
# shellcheck source=cross/launcher/library.sh
. "$GAME/launcher/library.sh"

SAFE_MODE=yes
begin || exit
play
status=$?
finish
exit "$status"
