# shellcheck shell=bash
# Finds or installs the tools behind the site. Source it after cross/tools.sh.

WASM=wasm32-unknown-unknown
# In a folder of its own, so that it need not wait for the other builds.
WASM_TARGET_DIR=$CARGO_TARGET_DIR/wasm

use_node() {
    need node:nodejs npm:npm
    local installed=web/node_modules/.package-lock.json
    [[ $installed -nt web/package-lock.json ]] || npm ci --prefix web --silent --no-audit --no-fund >&2 ||
        die "npm could not install the site's tools, which need Node.js 20.19 or later"
}

# from_node COMMAND... runs one of the tools in web/package.json, from that folder.
from_node() { (cd web && PATH=$PWD/node_modules/.bin:$PATH exec "$@"); }

use_chromium() {
    [[ ${CHROMIUM:-} ]] || need chromium:chromium
    CHROMIUM=${CHROMIUM:-$(command -v chromium)}
    export CHROMIUM
}

# web_cargo SUBCOMMAND ARGUMENT... works on the site's modules. Together, they share what they compile.
web_cargo() {
    (
        use_target "$WASM"
        cargo "$1" --locked --package last-harvest-web --package last-harvest-web-editor \
            --target "$WASM" --target-dir "$WASM_TARGET_DIR" "${@:2}"
    )
}

bind_cargo() {
    cargo "$1" --locked --manifest-path web/bind/Cargo.toml --target-dir "$CARGO_TARGET_DIR/bind" "${@:2}"
}
