# shellcheck shell=bash
# The cases for scripts/deploy. The server is dropbear, inside the stand-in firmware, on a loopback
# that only this case can reach, with keys made for it.

BESIDE_MENU="play --backend kms --handed-over, paused dmenu.bin"

start_server() {
    busybox ip link set lo up
    borrow dropbear
    ssh-keygen -q -t ed25519 -N '' -f "$WORK/key"
    put etc/passwd player:x:1000:1000::/home:/bin/sh
    put home/.ssh/authorized_keys "$(<"$WORK/key.pub")"
    chmod -R go-rwx "$TREE/home"
    dropbearkey -t ed25519 -f "$TREE/test/host-key" >/dev/null 2>&1
    cat >"$WORK/ssh-config" <<CONFIG
Host handheld
    HostName 127.0.0.1
    Port 2222
    User player
    IdentityFile "$WORK/key"
    IdentitiesOnly yes
    IdentityAgent none
    BatchMode yes
    UserKnownHostsFile "$WORK/known-hosts"
    GlobalKnownHostsFile /dev/null
    StrictHostKeyChecking accept-new
CONFIG
    # As root it would set its groups, which a user namespace forbids.
    unshare --map-user 1000 --map-group 1000 --root "$TREE" /bin/dropbear -F -E -s \
        -r /test/host-key -P /test/dropbear.pid -p 127.0.0.1:2222 2>"$WORK/server" &
    eventually ssh -F "$WORK/ssh-config" handheld true
    eventually is_only_listening
}

is_only_listening() { [[ $(processes | grep -c dropbear) == 1 ]]; }

deploy() {
    cd "$WORK" && exec "$ROOT/scripts/deploy" --packages "$PACKAGES" "$@" handheld -F ssh-config
}

deploy_playing() {
    stock
    start_server
    note_how_it_is
    plan stay
    deploy &
    DEPLOY=$!
    eventually reads runs "$BESIDE_MENU"
}

deploy_installs_and_updates() {
    mkdir -p "$TREE/mnt/sdcard/MUOS/application"
    local game=$TREE/mnt/mmc/Ports/last-harvest-fb
    stock_firmware
    start_server
    (deploy --copy-only)
    unzip -q "$PACKAGES/last-harvest-fb-stock.zip" -d "$WORK/unzipped"
    diff -r "$WORK/unzipped" "$TREE/mnt/mmc"
    reads runs

    echo kills=7 >"$game/save.txt"
    note_how_it_is
    echo old >"$game/last-harvest"
    plan quit quit crash
    (deploy)
    (deploy --safe)
    if (deploy); then die "a crash was taken for success"; fi
    reads runs "$BESIDE_MENU" 'play --backend wayland, weston, paused dmenu.bin' "$BESIDE_MENU"
    returned
}

deploy_fetches_a_report() {
    stock_on mnt/sdcard
    start_server
    plan report quit
    (deploy --bench)
    reads runs 'bench --backend kms, paused dmenu.bin'
    [[ $(<"$WORK/bench-report.txt") == 'very fast' && ! -e $TREE/mnt/mmc/Ports ]]
    if (deploy --bench); then die "the last run's report was fetched again"; fi
}

deploy_to_a_full_card() {
    stock_firmware
    mount -t tmpfs -o size=256k card "$TREE/mnt/mmc"
    put mnt/mmc/Ports/last-harvest-fb/last-harvest old
    start_server
    note_how_it_is
    if (deploy) 2>"$WORK/said"; then die "a full card went unnoticed"; fi
    grep -q 'card full' "$WORK/said"
    returned
}

deploy_is_interrupted() {
    deploy_playing
    kill -TERM "$DEPLOY"
    returned
    [[ -e $TREE/test/saved ]]
}

all_else_is_as_found() { diff <(grep -v dropbear "$WORK/found") <(snapshot | grep -v dropbear); }

# The server hears nothing of it, and keeps the connection open.
deploy_loses_the_network() {
    deploy_playing
    busybox ip link set lo down
    eventually test -e "$TREE/test/saved"
    eventually all_else_is_as_found
}

deploy_to_muos() {
    muos_firmware new
    unpack last-harvest-fb.muxapp mnt/mmc/MUOS/application
    stand_in idler bin/muxfrontend
    daemon muxfrontend
    start_server
    note_how_it_is
    plan quit
    (deploy)
    reads runs 'play, paused muxfrontend, sound in /run'
    eventually is_as_found
}
