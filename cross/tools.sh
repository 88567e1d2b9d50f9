# shellcheck shell=bash
# Finds or installs the tools behind scripts/. Source it; it moves to the top of the repository.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/last-harvest
TRIPLE=aarch64-unknown-linux-gnu
CARGO_TARGET_DIR=$(realpath -m "${CARGO_TARGET_DIR:-$ROOT/target}")
export CARGO_TARGET_DIR
export DEVICE_BINARY=$CARGO_TARGET_DIR/$TRIPLE/release/last-harvest
export BINUTILS=$CACHE/linker/bin/aarch64-conda-linux-gnu
CALLED_FROM=$PWD
cd "$ROOT" || exit

say() { echo "${0##*/}: $*" >&2; }
die() { say "$@"; exit 1; }
usage() { echo "usage: scripts/${0##*/} $*" >&2; exit 2; }
have() { command -v "$1" >/dev/null; }

# Prints the whole path of a file named on the command line.
given_path() { (cd "$CALLED_FROM" && realpath -m -- "$1"); }

# Sets SCRATCH to a folder that lasts as long as the script.
make_scratch() {
    SCRATCH=$(mktemp -d)
    trap 'rm -rf "$SCRATCH"' EXIT
}

# Apt fails rather than waits when another script is using it.
in_turn() { mkdir -p "$CACHE" && flock --close "$CACHE/apt.lock" "$@"; }

# need COMMAND:PACKAGE... installs the Debian package of each missing command.
need() {
    local pair missing=() sudo=()
    for pair; do
        PATH=$PATH:/usr/sbin:/sbin have "${pair%%:*}" || missing+=("${pair#*:}")
    done
    ((${#missing[@]})) || return 0
    have apt-get || die "install these first (Debian's names): ${missing[*]}"
    ((EUID == 0)) || sudo=(sudo)
    say "installing ${missing[*]}"
    in_turn "${sudo[@]}" apt-get -qq update >&2 || say "some package lists are stale"
    in_turn "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 \
        install --no-install-recommends "${missing[@]}" >&2 || die "could not install ${missing[*]}"
}

# cached NAME COMMAND... fills $CACHE/NAME, once, by running COMMAND with that folder first among
# its arguments. The folder counts only when it is complete, so an interrupted run starts afresh.
cached() {
    local folder=$CACHE/$1 fill=$2 lock
    shift 2
    mkdir -p "$CACHE"
    exec {lock}>"$folder.lock"
    flock "$lock"
    if [[ ! -e $folder/.complete ]]; then
        say "preparing $folder"
        rm -rf "$folder"
        "$fill" "$folder" "$@" >&2
        touch "$folder/.complete"
    fi
    exec {lock}>&-
}

conda_packages() {
    have micromamba || die "micromamba is needed to fetch ${*:2} from conda-forge." \
        "Install it (https://mamba.readthedocs.io) and run this again."
    micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$@"
}

# Debian's own cross linker would tie the binary to a newer glibc than the handhelds have.
fetch_linker() {
    conda_packages "$1" gcc_impl_linux-aarch64=14.3.0 sysroot_linux-aarch64=2.17
    # Otherwise this folder's path ships in the binary, as its RPATH.
    sed -i 's| %{!static:-rpath [^}]*}||' "$1"/lib/gcc/aarch64-conda-linux-gnu/*/specs
}

# Apt with state of its own, which leaves the system's untouched.
arm64_apt() {
    local tool=$1 state=$CACHE/apt
    shift
    mkdir -p "$state/lists/partial"
    in_turn "$tool" -o Dir::State::Lists="$state/lists" -o Dir::State::status=/dev/null \
        -o Dir::Cache="$state" -o APT::Architecture=arm64 -o APT::Architectures=arm64 \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

update_arm64_lists() {
    have apt-get || die "Debian's apt is needed to fetch arm64 libraries"
    arm64_apt apt-get -qq update || say "some arm64 package lists are missing"
}

# arm64_packages FOLDER PACKAGE... unpacks Debian's arm64 packages, without their dependencies.
arm64_packages() {
    local folder=$1 deb
    shift
    update_arm64_lists
    mkdir -p "$folder/debs"
    (cd "$folder/debs" && arm64_apt apt-get -qq download "$@")
    for deb in "$folder"/debs/*.deb; do dpkg-deb -x "$deb" "$folder"; done
    rm -r "$folder/debs"
    # Newer releases keep everything under /usr.
    [[ -e $folder/lib ]] || ln -s usr/lib "$folder/lib"
}

# Where rustup cannot reach its server it waits for ever, so it gets one short try.
try_rustup() {
    [[ ! -e $CACHE/rustup-failed ]] && have rustup || return 1
    in_turn timeout 60 rustup target add "$1" >&2 && return
    say "rustup could not add $1; delete $CACHE/rustup-failed to try it again"
    touch "$CACHE/rustup-failed"
    return 1
}

# Makes sure that cargo can build for the target $1.
use_target() {
    have cargo || die "Rust is needed: see https://rustup.rs"
    if [[ ! -d $(rustc --print target-libdir --target "$1") ]] && ! try_rustup "$1"; then
        cached "rust-$1" conda_packages rust=1.94.0 "rust-std-$1=1.94.0"
        PATH=$CACHE/rust-$1/bin:$PATH
    fi
    # RUSTFLAGS would replace the flags in .cargo/config.toml, where this adds to them.
    if [[ -v RUSTFLAGS ]]; then
        local name=${1^^}
        export "CARGO_TARGET_${name//-/_}_RUSTFLAGS=$RUSTFLAGS"
        unset RUSTFLAGS
    fi
}

# Sets QEMU to the command that runs an aarch64 program.
use_emulator() {
    need qemu-aarch64:qemu-user
    cached arm64-libraries arm64_packages libc6 libgcc-s1
    QEMU=(qemu-aarch64 -cpu cortex-a53 -L "$CACHE/arm64-libraries")
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER=${QEMU[*]}
}

use_cross_compiler() {
    use_target "$TRIPLE"
    cached linker fetch_linker
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=$BINUTILS-gcc
}

# trim_symbols FROM TO drops over a megabyte of names. The game's own functions keep theirs, for crash
# reports and profiles. The patterns with a ! are libraries' generic code for the game's types.
trim_symbols() {
    need aarch64-linux-gnu-objcopy:binutils-aarch64-linux-gnu
    local trimmed kept=('*last_harvest*' '!*drop_in_place*' '!*4core5slice4sort*' '!*7raw_vec*'
        '!*5btree*' '!*10serde_*' '!*12clap_builder*' '!*6anyhow5error*')
    trimmed=$(mktemp)
    aarch64-linux-gnu-objcopy --wildcard --strip-all "${kept[@]/#/--keep-symbol=}" "$1" "$trimmed" ||
        die "$1 is not an aarch64 program"
    # In place and only once, so that cargo keeps it and another script can be running it.
    cmp -s "$trimmed" "$2" || cp "$trimmed" "$2"
    rm "$trimmed"
}

# Dies unless the file is an aarch64 program that asks for nothing a handheld lacks.
check_device_binary() {
    local newest=2.28 allowed='^(lib(c|m|dl|rt|pthread|gcc_s|asound)|ld-linux-aarch64)\.so\.[0-9]+$'
    local headers glibc libraries extra
    need readelf:binutils
    headers=$(LC_ALL=C readelf --wide --file-header --dynamic --version-info "$1") ||
        die "$1 is not a program"
    grep -q 'Machine: *AArch64' <<<"$headers" || die "$1 is not built for aarch64"
    glibc=$(grep -oP 'GLIBC_\K[0-9.]+' <<<"$headers" | sort -V | tail -n 1) ||
        die "$1 is not linked to glibc, so it could not load the firmware's sound library"
    libraries=$(grep -oP 'Shared library: \[\K[^]]+' <<<"$headers")

    printf '%s\n' "$glibc" "$newest" | sort -VC ||
        die "the binary needs glibc $glibc, and handhelds may have only $newest"
    if extra=$(grep -vE "$allowed" <<<"$libraries"); then
        die "the binary needs libraries that handhelds may lack: ${extra//$'\n'/ }"
    fi
    (($(stat -c %s "$1") <= 8000000)) || die "the binary is over 8 MB"
    ! grep --quiet --text src/editor/ "$1" || die "the binary has the editor in it"
    if grep -qE 'RPATH|RUNPATH' <<<"$headers"; then
        die "the binary holds a library path from this machine"
    fi
    say "the binary needs glibc $glibc and ${libraries//$'\n'/ }"
}

# Sets NATIVE_BINARY. With the examples, it shares the tests' build rather than needing one of its own.
use_native_game() {
    cargo build --quiet --bins --examples
    export NATIVE_BINARY=$CARGO_TARGET_DIR/debug/last-harvest
}

# Builds the device binary, and what `counted` needs.
use_counter() {
    use_emulator
    [[ $("${QEMU[0]}" -h) == *-plugin* ]] || die "this qemu-aarch64 takes no plugins; Debian 12's does"
    scripts/cross-build >/dev/null
    cargo build --quiet --package count-plugin
}

# counted FILE ARGUMENT... runs the device binary; cross/count-plugin says what FILE then holds.
counted() {
    "${QEMU[@]}" -plugin "$CARGO_TARGET_DIR/debug/libcount_plugin.so,out=$1" "$DEVICE_BINARY" "${@:2}"
}
