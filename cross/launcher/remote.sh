# shellcheck shell=dash
# remote.sh play|safe|bench is the launcher that scripts/deploy runs over SSH. It stops the game when
# lines stop coming on standard input: a server may take hours to notice a lost connection.

SILENCE_SECONDS=15

GAME=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=cross/launcher/library.sh
. "$GAME/launcher/library.sh"

begin || exit
# A background job's own standard input is always empty.
exec 3<&0
(
    # shellcheck disable=SC3045 # Both busybox and bash have the timeout.
    while read -r -t "$SILENCE_SECONDS" _; do :; done
    signal TERM "$ME"
) <&3 >/dev/null 2>&1 &
listener=$(identify $!)
exec 3<&-

case $1 in
play) play ;;
safe) SAFE_MODE=yes && play ;;
bench) rm -f "$GAME/bench-report.txt" && bench ;;
esac
status=$?
signal TERM "$listener"
finish
exit "$status"
