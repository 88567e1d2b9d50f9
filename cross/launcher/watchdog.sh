# shellcheck shell=dash
# watchdog.sh GAME LOG LAUNCHER finishes for a launcher that is killed before it can.

GAME=$1
# shellcheck source=cross/launcher/library.sh
. "$GAME/launcher/library.sh"
LOG=$2

# Handled and not ignored, since a Weston that we start would ignore them too.
trap : HUP INT TERM
identify $$ >"$STATE/watchdog"

is_unfinished() { [ "$(readlink "$LOCK")" = "$1" ]; }

while is_alive "$3" && is_unfinished "$3"; do sleep 1; done
if is_unfinished "$3"; then
    say "the launcher was killed"
    finish
fi
