# shellcheck shell=dash
# What every launcher shares. Set GAME to the game's folder, source this, and call `begin`, then
# `play` or `bench`, then `finish`.
#
# Each change to the firmware is written down in $STATE before it is made. So `give_back` can undo
# them all from any process: this one, the watchdog or, if both were killed, the next launch.

# The stock firmware's compositor, which holds the panels.
WESTON=weston
WESTON_INIT=/etc/init.d/S49weston
WESTON_SOCKET=/var/run/wayland-0
# Stock starts this on the bottom panel beside an app, and again for the next one.
OVERLAYS=subscreen.dge
# Menus that would go on reading the buttons, each loop before what it starts: stock's, muOS's, and
# that of ROCKNIX and KNULLI.
MENUS='loadapp.sh dmenu_ln dmenu.bin frontend.sh muxfrontend muxlaunch emulationstation'
GOVERNORS='/sys/devices/system/cpu/cpufreq/policy*/scaling_governor'
GOVERNOR=performance
# What the game changes, and cannot put back if it is killed.
KEPT='/sys/class/anbernic_misc/lcdoff /sys/class/anbernic_misc/tpctrl
    /sys/class/backlight/*/bl_power /sys/class/backlight/*/brightness'
# Not 0 when stock has left the panels off, and what lights them again.
PANELS_OFF=/sys/class/anbernic_misc/lcdoff
RELIGHT=/mnt/vendor/bin/bright.dge
MOTOR=/sys/class/anbernic_misc/moto
# Where muOS keeps its sound server's socket.
PIPEWIRE_SOCKET=/run/pipewire-0
# How long a program is given to stop, and Weston to start.
STOP_SECONDS=5
START_SECONDS=10

# The game's status when it wants to be run again under Weston.
FALL_BACK=3
LOCK=/tmp/last-harvest-fb.lock
STATE=/tmp/last-harvest-fb.state
LOG=$GAME/launcher.txt
SPARE_LOG=/tmp/last-harvest-fb-launcher.txt
BINARY=$GAME/last-harvest
SAFE_MODE='' STOPPING=''

# shellcheck source=cross/launcher/processes.sh
. "$GAME/launcher/processes.sh"
# shellcheck source=cross/launcher/weston.sh
. "$GAME/launcher/weston.sh"

say() {
    { echo "$(date +%T) $*" >>"$LOG"; } 2>/dev/null
    echo "launcher: $*" >&2
}

# Succeeds for one launcher at a time. Not every busybox has flock, but making a link is atomic too.
lock() {
    local owner
    ln -s "$ME" "$LOCK" 2>/dev/null && return
    owner=$(readlink "$LOCK") || return
    is_alive "$owner" && return 1
    any_alive "$STATE/watchdog" && return 1
    # Of several that find the owner dead, only the first may break its lock.
    mkdir -p "$STATE" && mkdir "$STATE/broke-$owner" 2>/dev/null &&
        [ "$(readlink "$LOCK")" = "$owner" ] && rm "$LOCK" && ln -s "$ME" "$LOCK" 2>/dev/null
}

write() {
    { echo "$2" >"$1"; } 2>/dev/null || say "cannot write $2 to $1"
}

remember_values() {
    local file value
    for file in $KEPT $GOVERNORS; do
        value=$(cat "$file" 2>/dev/null) && echo "$file $value"
    done >"$STATE/values"
}

restore_values() {
    local file value
    [ -e "$STATE/values" ] || return 0
    while read -r file value; do
        [ "$(cat "$file" 2>/dev/null)" = "$value" ] || write "$file" "$value"
    done <"$STATE/values"
    rm "$STATE/values"
}

# A menu that started us is waiting for us, and one that is paused is someone else's to resume.
pause_menus() {
    local name process ancestors
    ancestors=$(ancestors)
    for name in $MENUS; do
        for process in $(named "$name"); do
            case $ancestors in *" ${process%:*} "*) continue ;; esac
            is_paused "$process" && continue
            echo "$process" >>"$STATE/paused"
            signal STOP "$process"
            say "paused $name"
        done
    done
}

relight_panels() {
    [ -x "$RELIGHT" ] && grep -qsv '^0$' "$PANELS_OFF" || return 0
    say "lighting the panels"
    write "$PANELS_OFF" 0
    "$RELIGHT" </dev/null >/dev/null 2>&1 &
    identify $! >"$STATE/relight"
    wait_until "$STOP_SECONDS" none_alive "$STATE/relight"
}

# Safe to repeat, and to resume after being cut short.
give_back() {
    end_all "$STATE/game"
    [ -e "$STATE/game" ] && [ -e "$MOTOR" ] && write "$MOTOR" 0
    give_panels_back
    restore_values
    signal_all CONT "$STATE/paused"
    rm -f "$STATE/game" "$STATE/paused"
}

stop() {
    STOPPING=yes
    end_all "$STATE/game"
}

# A card may be mounted so that nothing on it can run.
find_runnable_binary() {
    local version
    version=$("$BINARY" --version 2>&1) || {
        cp "$BINARY" "$STATE/last-harvest" && chmod +x "$STATE/last-harvest" &&
            BINARY=$STATE/last-harvest && version=$("$BINARY" --version 2>&1)
    } || {
        say "the game cannot run: $version"
        return 1
    }
    say "$version, from $BINARY"
}

# Fails, having changed nothing, if the game is already running or cannot run.
begin() {
    local file
    cd / || return
    ME=$(identify $$)
    if ! lock; then
        say "the game is already running, or $LOCK cannot be made"
        return 1
    fi
    # Handled and not ignored, since a Weston that we start would ignore them too.
    trap stop HUP INT QUIT PIPE TERM
    { true >"$LOG"; } 2>/dev/null || { LOG=$SPARE_LOG && true >"$LOG"; }
    mkdir -p "$STATE"
    detach sh "$GAME/launcher/watchdog.sh" "$GAME" "$LOG" "$ME"
    wait_until "$STOP_SECONDS" any_alive "$STATE/watchdog" || say "the watchdog did not start"
    give_back
    if ! find_runnable_binary; then
        finish
        return 1
    fi

    remember_values
    relight_panels
    pause_menus
    for file in $GOVERNORS; do
        [ -e "$file" ] && write "$file" "$GOVERNOR"
    done
    if [ -z "$PIPEWIRE_RUNTIME_DIR" ] && [ -e "$PIPEWIRE_SOCKET" ]; then
        export PIPEWIRE_RUNTIME_DIR="${PIPEWIRE_SOCKET%/*}"
    fi
}

finish() {
    trap : HUP INT QUIT PIPE TERM
    give_back
    sync
    rm -rf "$STATE"
    rm -f "$LOCK"
}

run_game() {
    local name process status
    [ -z "$STOPPING" ] || return 0
    for name in $OVERLAYS; do
        for process in $(named "$name"); do signal KILL "$process"; done
    done
    say "running $*"
    # In the background, because a shell handles no signal while it waits for the foreground.
    (cd "$GAME" && exec "$BINARY" "$@" --home "$GAME") </dev/null &
    process=$!
    identify "$process" >"$STATE/game"
    [ -z "$STOPPING" ] || stop
    wait "$process"
    status=$?
    if [ -n "$STOPPING" ]; then
        say "was told to stop"
        return 0
    fi
    say "the game ended with status $status"
    return "$status"
}

wanted_backend() { "$BINARY" doctor --wanted --home "$GAME"; }
has_compositor() { [ -n "$WAYLAND_DISPLAY" ] && [ -e "$XDG_RUNTIME_DIR/$WAYLAND_DISPLAY" ]; }

# Stopping Weston may hang up on whatever it started.
despite_hangups() {
    local status
    trap : HUP
    "$@"
    status=$?
    trap stop HUP
    return "$status"
}

# run_on_stock COMMAND [FLAG] passes FLAG only when it has taken the panels.
run_on_stock() {
    local wanted=wayland status
    export XDG_RUNTIME_DIR="${WESTON_SOCKET%/*}" WAYLAND_DISPLAY="${WESTON_SOCKET##*/}"
    [ -n "$SAFE_MODE" ] || wanted=$(wanted_backend)
    [ "$wanted" = fbdev ] || [ "$wanted" = wayland ] || wanted=kms
    if [ "$wanted" != wayland ] && despite_hangups take_panels; then
        run_game "$1" --backend "$wanted" ${2:+"$2"}
        status=$?
        [ "$status" = "$FALL_BACK" ] || return "$status"
        # Later runs replace both logs.
        { cat "$LOG" "$GAME/log.txt" >"$GAME/fallback.txt"; } 2>/dev/null
        give_panels_back
    fi
    run_game "$1" --backend wayland
}

run_on_screens() {
    if [ -e "$WESTON_INIT" ]; then
        run_on_stock "$@"
    elif has_compositor && [ "$(wanted_backend)" = auto ]; then
        run_game "$1" --backend wayland
    else
        run_game "$1"
    fi
}

play() { run_on_screens play --handed-over; }
bench() { run_on_screens bench; }
