# shellcheck shell=bash
# The cases for the packaged launchers. scripts/launcher-test lists them.

ENTRY='Last Harvest FB'
ON_KMS='play --backend kms --handed-over'
ON_WAYLAND='play --backend wayland, weston'

stock_on() {
    CARD=$1
    stock_firmware
    unpack last-harvest-fb-stock.zip "$CARD"
    note_how_it_is
}

stock() { stock_on mnt/mmc; }
pick() { echo "/$CARD/Ports/$ENTRY${1:-}.sh" >"$TREE/test/picks"; }
run_beside_menu() { inside sh "/$CARD/Ports/$ENTRY.sh"; }

# returned STATUS... waits for the launcher to return to a menu that works.
returned() {
    eventually reads statuses "$@"
    eventually is_as_found
    [[ ! -e $TREE/test/menu-had-no-weston ]]
}

stock_ends_by_itself() {
    stock
    plan "$1"
    daemon subscreen.dge
    eventually is_running subscreen.dge
    pick
    returned "$2"
    reads runs "$ON_KMS"
    grep -q "status $2" "$TREE/$CARD/Ports/last-harvest-fb/launcher.txt"
}

stock_playing() {
    stock
    plan "$1" quit
    pick
    eventually reads runs "$ON_KMS"
}

# Only a Weston that was started well can be stopped again.
plays_again() {
    pick
    eventually reads runs "$ON_KMS" "$ON_KMS"
    eventually is_as_found
}

stock_game_is_killed() {
    stock_playing stay
    signal_game KILL
    returned 137
    plays_again
}

stock_launcher_is_told() {
    stock_playing stay
    signal_launcher "$1"
    returned 0
    [[ -e $TREE/test/saved ]]
    plays_again
}

stock_hung_game_is_ended() {
    stock_playing hang
    signal_launcher TERM
    returned 0
}

stock_launcher_is_killed() {
    stock_playing "$1"
    signal_launcher KILL
    eventually is_as_found
    [[ $1 == hang || -e $TREE/test/saved ]]
    plays_again
}

stock_signal_while_weston_stops() {
    stock
    plan quit
    touch "$TREE/test/weston-is-slow"
    pick
    eventually grep -q stopping "$TREE/test/westons"
    signal_launcher "$1"
    eventually reads westons started stopping started
    eventually is_as_found
    if [[ $1 == HUP ]]; then reads runs "$ON_KMS"; else reads runs; fi
}

stock_signal_while_weston_starts() {
    stock
    plan quit
    pick
    eventually reads westons started stopping started
    signal_launcher "$1"
    eventually is_as_found
}

stock_falls_back() {
    stock
    plan fall-back quit
    pick
    returned 0
    reads runs "$ON_KMS" "$ON_WAYLAND"
    grep -q 'status 3' "$TREE/$CARD/Ports/last-harvest-fb/fallback.txt"
}

stock_was_left_dark() {
    stock
    put mnt/vendor/bin/bright.dge $'#!/bin/sh\ncat /sys/class/anbernic_misc/lcdoff >>/test/relit'
    chmod +x "$TREE/mnt/vendor/bin/bright.dge"
    note_how_it_is
    plan quit
    pick
    returned 0
    reads relit 0
}

stock_weston() {
    stock
    plan quit
    touch "$TREE/test/weston-$1"
    pick
    returned 0
    if [[ $1 == fails-once ]]; then reads runs "$ON_KMS"; else reads runs "$ON_WAYLAND"; fi
}

stock_stays_under_weston() {
    stock
    plan quit crash
    pick ' (safe mode)'
    returned 0
    put test/wanted wayland
    pick
    returned 0 134
    reads runs "$ON_WAYLAND" "$ON_WAYLAND"
    reads westons started
}

stock_without_a_watchdog() {
    stock
    rm "$TREE/bin/setsid"
    plan quit
    pick
    returned 0
    reads runs "$ON_WAYLAND"
}

stock_with_bash_as_sh() {
    stock
    borrow bash
    ln -sf bash "$TREE/bin/sh"
    plan fall-back stay
    pick
    eventually reads runs "$ON_KMS" "$ON_WAYLAND"
    signal_launcher TERM
    returned 0
}

stock_broken_binary() {
    stock
    put "$CARD/Ports/last-harvest-fb/last-harvest" '#!/lib/missing'
    note_how_it_is
    pick
    returned 1
    reads westons started
    grep -q 'cannot run' "$TREE/$CARD/Ports/last-harvest-fb/launcher.txt"
}

# With no screen to find, it must ask for the fallback, and next time for Weston.
stock_with_the_real_game() {
    local game=$TREE/mnt/mmc/Ports/last-harvest-fb
    stock
    borrow qemu-aarch64
    cp -a "$CACHE/arm64-libraries" "$TREE/test/arm64"
    cp "$PACKAGES/last-harvest" "$TREE/test"
    printf '%s\n' '#!/bin/sh' 'exec qemu-aarch64 -L /test/arm64 /test/last-harvest "$@"' >"$game/last-harvest"
    pick
    eventually reads statuses 1
    diff <(grep -o 'status .*' "$game/launcher.txt") <(lines 'status 3' 'status 1')
    pick
    eventually reads statuses 1 1
    reads westons started stopping started
}

# The second card, with a space in its path, read-only, and with nothing on it allowed to run.
stock_awkward_card() {
    CARD='mnt/sdcard/my games'
    stock_firmware
    mount -t tmpfs card "$TREE/mnt/sdcard"
    unpack last-harvest-fb-stock.zip "$CARD"
    find "$TREE/$CARD" -type f -exec chmod a-x {} +
    mount -o remount,bind,ro,noexec "$TREE/mnt/sdcard"
    note_how_it_is
    plan stay
    pick
    eventually reads runs "$ON_KMS"
    signal_launcher KILL
    eventually grep -q 'starting Weston' "$TREE/tmp/last-harvest-fb-launcher.txt"
    rm "$TREE/tmp/last-harvest-fb-launcher.txt"
    eventually is_as_found
}

stock_many_at_once() {
    local try
    stock
    plan stay
    for try in 1 2 3 4; do
        { run_beside_menu || echo $? >>"$TREE/test/statuses"; } 2>"$WORK/try-$try" &
    done
    eventually reads statuses 1 1 1
    eventually reads runs "$ON_KMS, paused dmenu.bin"
    [[ $(processes | grep -c paused) == 3 ]]
    signal_game TERM
    returned 1 1 1
}

# With the menu paused, and the launcher's whole group killed or, with `all`, its watchdog too.
stock_session_is_killed() {
    stock
    plan stay quit
    daemon sh "/$CARD/Ports/$ENTRY.sh"
    eventually reads runs "$ON_KMS, paused dmenu.bin"
    [[ $1 != all ]] || kill -KILL "$(cut -d : -f 1 "$TREE/tmp/last-harvest-fb.state/watchdog")"
    kill -KILL -- "-$(launcher_id)"
    [[ $1 != all ]] || eventually run_beside_menu
    returned
}

# ends HOW RUN CALLS COMMAND... starts a launcher and ends it. It checks how the game was run, and
# the lines that the firmware's functions noted.
ends() {
    local launcher status=0
    case $1 in quit | crash) plan "$1" ;; *) plan stay ;; esac
    inside "${@:4}" &
    launcher=$!
    eventually reads runs "$2"
    case $1 in
    kill-game) signal_game KILL ;;
    TERM | HUP | KILL) signal_launcher "$1" ;;
    esac
    wait "$launcher" || status=$?
    case $1:$status in quit:0 | TERM:0 | HUP:0 | crash:134 | kill-game:137 | KILL:137) ;; *) false ;; esac
    eventually is_as_found
    [[ $1 == KILL ]] || reads calls "$3"
}

muos() {
    local run='play, sound in /run' calls='FB_SWITCH 720 480 32' apps=mnt/mmc/MUOS/application
    muos_firmware "$1"
    unpack last-harvest-fb.muxapp $apps
    if [[ $1 == new ]]; then
        note_how_it_is
        # SETUP_APP has its own say in the governor.
        run+=', slow' calls=$'SETUP_APP last-harvest []\n'$calls
    else
        # The one thing that the launcher should leave behind.
        put tmp/act_go app
        note_how_it_is
        rm "$TREE/tmp/act_go"
    fi
    ends "$2" "$run" "$calls" sh /$apps/last-harvest-fb/mux_launch.sh
}

# rocknix ENDING [BACKEND]. The game itself acts on a back end that device.txt names.
rocknix() {
    local run='play --backend wayland'
    portmaster_firmware roms/ports/PortMaster roms
    unpack last_harvest_fb.zip roms/ports
    touch "$TREE/run/wayland-1"
    if [[ ${2:-} ]]; then put test/wanted "$2" && run=play; fi
    note_how_it_is
    ends "$1" "$run" pm_finish \
        env XDG_RUNTIME_DIR=/run WAYLAND_DISPLAY=wayland-1 sh "/roms/ports/$ENTRY.sh"
}

# As on KNULLI and muOS: no compositor, and here the script apart from its folder, and run by bash.
portmaster_apart() {
    portmaster_firmware root/.local/share/PortMaster mnt/sdcard
    borrow bash
    unpack last_harvest_fb.zip mnt/sdcard/ports
    mkdir -p "$TREE/mnt/sdcard/roms/PORTS"
    mv "$TREE/mnt/sdcard/ports/$ENTRY.sh" "$TREE/mnt/sdcard/roms/PORTS"
    note_how_it_is
    ends "$1" play pm_finish "/mnt/sdcard/roms/PORTS/$ENTRY.sh"
}
