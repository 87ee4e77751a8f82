name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  debian:
    # The oldest system to build on is the oldest that the package installs on.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: scripts/package
      - run: sudo apt-get install --yes ./target/package/*.deb && roost --version && roost-desktop --version
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: target/package/*.deb
          if-no-files-found: error

  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: macos-latest, bundle: dmg, suffix: "", file: dmg }
          - { os: windows-latest, bundle: nsis, suffix: .exe, file: exe }
    runs-on: ${{ matrix.os }}
    steps:
      # The embedded shell scripts and catalogues must keep their line ends.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable && rustup target add wasm32-unknown-unknown
      - run: cargo build --locked --release --bin roost --bin roost-desktop
      - name: Try the command
        env:
          ROOST_HOME: ${{ runner.temp }}/roost
        run: |
          target/release/roost new --type read --title Built --body "It runs."
          target/release/roost show Built
      - name: Bundle the app with the command beside it
        run: |
          mkdir target/sidecar
          cp "target/release/roost${{ matrix.suffix }}" "target/sidecar/roost-$(rustc --print host-tuple)${{ matrix.suffix }}"
          npx --yes @tauri-apps/cli@2 bundle --bundles ${{ matrix.bundle }} --config packaging/sidecar.json
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.bundle }}
          path: target/release/bundle/${{ matrix.bundle }}/*.${{ matrix.file }}
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [debian, bundle]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum -- *.deb *.dmg *.exe > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes -- *
        env:
          GH_TOKEN: ${{ github.token }}
