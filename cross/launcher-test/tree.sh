# shellcheck shell=bash
# Builds a stand-in firmware in $TREE, and looks at it. Its programs run with that as their root, so
# the launchers are tested as they ship, real paths and all. /test is where the stand-ins report.

STAND_INS=$ROOT/cross/launcher-test/stand-ins
MISC=sys/class/anbernic_misc

# put PATH TEXT
put() { mkdir -p "$(dirname "$TREE/$1")" && printf '%s\n' "$2" >"$TREE/$1"; }
stand_in() { install -D "$STAND_INS/$1" "$TREE/$2"; }
inside() { env -i PATH=/bin:/mnt/vendor/ctrl HOME=/root "$(command -v chroot)" "$TREE" "$@"; }
daemon() { (inside setsid "$@" </dev/null &); }

# Copies one of this machine's programs in, with its libraries.
borrow() {
    local program library
    program=$(command -v "$1")
    install -D "$program" "$TREE/bin/$1"
    for library in $(ldd "$program" 2>/dev/null | grep -o '/[^ ]*'); do
        install -D "$library" "$TREE/$library"
    done
}

bare_system() {
    local node
    borrow busybox
    mkdir -p "$TREE"/{dev,proc,test,tmp,run,var/run}
    inside /bin/busybox --install -s /bin
    mount --rbind /proc "$TREE/proc"
    for node in null urandom; do
        touch "$TREE/dev/$node"
        mount --bind "/dev/$node" "$TREE/dev/$node"
    done
    mkfifo "$TREE"/test/{never,picks}
    touch "$TREE"/test/{runs,statuses,calls}
    put test/wanted auto
    put sys/devices/system/cpu/cpufreq/policy0/scaling_governor ondemand
}

backlights() {
    put sys/class/backlight/backlight/brightness 120
    put sys/class/backlight/backlight/bl_power 0
    put sys/class/backlight/backlight1/brightness 200
}

stock_firmware() {
    local program
    bare_system
    backlights
    put $MISC/tpctrl 1
    put $MISC/lcdoff 2
    put $MISC/moto 0
    mkdir -p "$TREE"/mnt/{mmc,sdcard}
    stand_in weston bin/weston
    stand_in idler bin/subscreen.dge
    stand_in S49weston etc/init.d/S49weston
    for program in loadapp.sh dmenu_ln dmenu.bin; do stand_in $program mnt/vendor/ctrl/$program; done
    daemon /etc/init.d/S49weston start
    eventually test -e "$TREE/var/run/wayland-0"
    # Given to a shell, this one does not bear its own name.
    daemon sh /mnt/vendor/ctrl/loadapp.sh
    eventually is_running dmenu.bin
}

# muos_firmware old|new
muos_firmware() {
    bare_system
    mkdir -p "$TREE/mnt/mmc/MUOS/application"
    touch "$TREE/run/pipewire-0"
    put bin/fbset $'#!/bin/sh\necho "    geometry 720 480 720 960 32"'
    chmod +x "$TREE/bin/fbset"
    put opt/muos/script/var/func.sh 'FB_SWITCH() { echo "FB_SWITCH $*" >>/test/calls; }'
    # shellcheck disable=SC2016 # For the shell inside.
    [[ $1 == old ]] || echo 'SETUP_APP() {
        echo "SETUP_APP $1 [${2-unset}]" >>/test/calls
        echo schedutil >/sys/devices/system/cpu/cpufreq/policy0/scaling_governor
    }' >>"$TREE/opt/muos/script/var/func.sh"
}

# portmaster_firmware CONTROL_FOLDER CARD
portmaster_firmware() {
    bare_system
    backlights
    put "$1/control.txt" "directory=$2 CFW_NAME=Some"
    put "$1/mod_Some.txt" 'pm_finish() { echo pm_finish >>/test/calls; }'
}

# unpack PACKAGE FOLDER
unpack() {
    mkdir -p "$TREE/$2"
    unzip -q -o "$PACKAGES/$1" -d "$TREE/$2"
}

# Prints the name of each process in the tree, and says which are paused.
processes() {
    local folder name stat
    for folder in /proc/[0-9]*; do
        [[ $folder/root -ef $TREE ]] || continue
        { read -r name <"$folder/comm" && read -r stat <"$folder/stat"; } 2>/dev/null || continue
        [[ ${stat##*) } != T* ]] || name="paused $name"
        echo "$name"
    done | sort
}

is_running() { grep -qx "$1" <<<"$(processes)"; }

# Prints all that a launcher must leave as it was.
snapshot() (
    processes
    cd "$TREE" || exit
    grep -r '' sys | sort
    find . -regextype posix-extended -regex '\./(bin|dev|lib|lib64|proc|sys|test|usr)' -prune \
        -o -name launcher.txt -o -name fallback.txt -o -type f -exec cksum {} + -o -print | sort
)
