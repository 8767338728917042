name: Release the command

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, ending: "" }
          - { os: macos-latest, target: aarch64-apple-darwin, ending: "" }
          - { os: macos-latest, target: x86_64-apple-darwin, ending: "" }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, ending: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      ENDING: ${{ matrix.ending }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update --no-self-update stable && rustup default stable && rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - run: cp "target/$TARGET/release/peelback$ENDING" "peelback-$TARGET$ENDING"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: peelback-${{ matrix.target }}${{ matrix.ending }}

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: cp licenses/command-crates.txt peelback-licenses.txt
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes peelback-*
        env:
          GH_TOKEN: ${{ github.token }}
