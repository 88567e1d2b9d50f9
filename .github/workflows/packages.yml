name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  packages:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust and cross
        run: |
          rustup toolchain install stable --profile minimal --target aarch64-unknown-linux-gnu
          rustup default stable
          cargo install cross --version 0.2.5 --locked
      - name: Build the device binary
        run: >-
          CROSS_CONFIG=cross/Cross.toml cross build --release --locked --no-default-features
          --target aarch64-unknown-linux-gnu --target-dir target/cross
      - name: Make the packages
        run: scripts/package --binary target/cross/aarch64-unknown-linux-gnu/release/last-harvest
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist/
          if-no-files-found: error
