# shellcheck shell=dash
# Taking the panels from the stock firmware's Weston, and giving them back.
# While $STATE/weston exists we owe the firmware a Weston. It lists any that may still be stopping.

weston_runs() { [ -n "$(named "$WESTON")" ]; }
weston_is_up() { [ -e "$WESTON_SOCKET" ] && weston_runs; }

# Its script is given the environment that it has at boot: told of a compositor, Weston would try
# to run inside it.
weston_init() {
    (
        unset WAYLAND_DISPLAY
        detach "$WESTON_INIT" "$1"
    )
}

# Fails if Weston still has the panels.
take_panels() {
    weston_runs || return 0
    # Without a watchdog, our own death would leave the screens black.
    [ -z "$STOPPING" ] && any_alive "$STATE/watchdog" || return 1
    named "$WESTON" >"$STATE/weston"
    say "stopping Weston"
    weston_init stop
    wait_until "$STOP_SECONDS" none_alive "$STATE/weston"
    true >"$STATE/weston"
    if weston_runs; then
        say "Weston will not stop"
        # It may have got half way.
        start_weston
        return 1
    fi
    rm -f "$WESTON_SOCKET" "$WESTON_SOCKET.lock"
}

start_weston() {
    local try
    for try in 1 2 3; do
        weston_is_up && return
        say "starting Weston (try $try)"
        # One that has no socket is of no use, and holds the panels.
        named "$WESTON" >"$STATE/stuck"
        end_all "$STATE/stuck"
        rm -f "$WESTON_SOCKET" "$WESTON_SOCKET.lock"
        weston_init start
        # The socket comes before the outputs do.
        wait_until "$START_SECONDS" weston_is_up && sleep 1
    done
    weston_is_up || say "Weston will not start: restart the handheld"
}

give_panels_back() {
    [ -e "$STATE/weston" ] || return 0
    wait_until "$STOP_SECONDS" none_alive "$STATE/weston"
    start_weston
    rm "$STATE/weston"
}
