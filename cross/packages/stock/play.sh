#!/bin/sh
# Last Harvest's entry in the stock firmware's Ports menu.

GAME=$(cd "$(dirname "$0")" && pwd)/last-harvest-fb
# shellcheck source=cross/launcher/library.sh
. "$GAME/launcher/library.sh"

begin || exit
play
status=$?
finish
exit "$status"
