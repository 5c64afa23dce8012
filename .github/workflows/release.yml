name: Release

on:
  push:
    tags: ["v[0-9]+.*"]

permissions:
  contents: write

env:
  RUSTUP_TOOLCHAIN: "1.95"
  GH_TOKEN: ${{ github.token }}

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md

  binaries:
    needs: release
    strategy:
      matrix:
        include:
          # An older system, so that the binary needs no recent C library.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: bulls-and-cows
          target: ${{ matrix.target }}
          profile: dist
          locked: true
          include: LICENSE,README.md
          checksum: sha256
          token: ${{ github.token }}

  image:
    needs: release
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: docker build --tag "bulls-and-cows:$GITHUB_REF_NAME" .
      - run: docker save "bulls-and-cows:$GITHUB_REF_NAME" --output bulls-and-cows-image.tar
      - run: gh release upload "$GITHUB_REF_NAME" bulls-and-cows-image.tar
