# shellcheck shell=dash
# Finding and signalling processes, from /proc alone: firmwares differ in their ps and pidof.
# A process is known as ID:START, so that a later one with the same id is never taken for it.

# Sets STATUS, PARENT and STARTED for a process id. A zombie counts as gone.
read_stat() {
    local line
    { read -r line <"/proc/$1/stat"; } 2>/dev/null || return
    # shellcheck disable=SC2086 # The fields after the name, which may itself hold spaces.
    set -- ${line##*) }
    STATUS=$1 PARENT=$2 STARTED=${20}
    [ "$STATUS" != Z ]
}

identify() { read_stat "$1" && echo "$1:$STARTED"; }
is_alive() { read_stat "${1%:*}" && [ "$STARTED" = "${1#*:}" ]; }
is_paused() { is_alive "$1" && [ "$STATUS" = T ]; }
signal() { is_alive "$2" && kill "-$1" "${2%:*}" 2>/dev/null; }

# Prints our own id and those above it, with a space on both sides of each.
ancestors() {
    local id=$$
    while read_stat "$id"; do
        printf ' %s ' "$id"
        id=$PARENT
    done
}

# Prints each program, or script given to a shell, that has this name.
named() {
    local folder name short
    # The kernel keeps 15 letters.
    short=$(printf %.15s "$1")
    for folder in /proc/[0-9]*; do
        { read -r name <"$folder/comm"; } 2>/dev/null || continue
        case $name in
        "$short") ;;
        sh | ash | bash)
            name=$({ tr '\0' '\n' <"$folder/cmdline"; } 2>/dev/null | sed -n 2p)
            [ "${name##*/}" = "$1" ] || continue
            ;;
        *) continue ;;
        esac
        identify "${folder#/proc/}"
    done
}

# wait_until SECONDS COMMAND... fails if the command has not succeeded in about that time.
wait_until() {
    local tries=$(($1 * 10))
    shift
    until "$@"; do
        [ $((tries -= 1)) -ge 0 ] || return 1
        sleep 0.1 2>/dev/null || usleep 100000
    done
}

# Starts a command that outlives our session, and holds none of its files open.
detach() {
    setsid "$@" </dev/null >/dev/null 2>&1 &
}

# The rest take a file that lists processes, one a line, and need not exist.

any_alive() {
    local process
    [ -e "$1" ] || return
    while read -r process; do
        is_alive "$process" && return
    done <"$1"
    return 1
}

none_alive() { ! any_alive "$1"; }

signal_all() {
    local process
    [ -e "$2" ] || return 0
    while read -r process; do signal "$1" "$process"; done <"$2"
}

# Asks first, so that the game can save.
end_all() {
    signal_all TERM "$1"
    wait_until "$STOP_SECONDS" none_alive "$1" && return
    signal_all KILL "$1"
    wait_until "$STOP_SECONDS" none_alive "$1"
}
