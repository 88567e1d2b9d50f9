# shellcheck shell=bash
# Gathers the licences that travel with a build. Source it after cross/tools.sh.

# linked_crates PACKAGE TARGET prints a line for each crate that is linked in:
# name, version, licence, authors and folder.
linked_crates() {
    local linked
    linked=$(cargo tree --quiet --locked --package "$1" --no-default-features \
        --target "$2" --edges normal,no-proc-macro --prefix none | cut -d ' ' -f 1,2)
    cargo metadata --quiet --locked --format-version 1 --filter-platform "$2" |
        jq --raw-output --arg linked "$linked" '
            .packages[]
            | select(.source and ("\(.name) v\(.version)" | IN($linked | split("\n")[])))
            | [.name, .version, .license // "see below",
               (.authors | if . == [] then "its authors" else join(", ") end),
               (.manifest_path | rtrimstr("/Cargo.toml"))]
            | @tsv'
}

crate_licences() {
    local crates name version licence authors folder files file
    crates=$(linked_crates "$@")
    echo "The Rust libraries in last-harvest, each with its licence and where to get its source."
    while IFS=$'\t' read -r name version licence authors folder; do
        printf '\n======== %s %s (%s)\nhttps://crates.io/crates/%s/%s\n' \
            "$name" "$version" "$licence" "$name" "$version"
        mapfile -t files < <(cd "$folder" && find . -maxdepth 2 -type f -regextype posix-extended \
            -iregex '\./((un)?licen[cs]e|copying|copyright|notice|fonts/.*\.txt$).*' | LC_ALL=C sort)
        for file in "${files[@]}"; do
            printf '\n-------- %s\n\n' "${file#./}"
            cat "$folder/$file"
        done
        ((${#files[@]} == 0)) || continue
        [[ $licence =~ (^|OR |/)MIT($| OR|/) && $licence != *AND* ]] ||
            die "$name $version comes with no text of its licence, $licence"
        printf '\nThe crate has no licence file. It is by %s, on these terms:\n\n' "$authors"
        cat cross/packages/MIT.txt
    done <<<"$crates"
}

# gather_licences FOLDER PACKAGE TARGET
gather_licences() {
    mkdir -p "$1"
    cp data/fonts/OFL.txt "$1/font-Jersey15.txt"
    cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$1/rust-standard-library.html"
    crate_licences "${@:2}" >"$1/rust-crates.txt"
}
