name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  CARGO_TARGET_DIR: ${{ github.workspace }}/target
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, so that the binary asks for an old C library.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-aarch64 }
          - { os: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep line endings as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: runner.os == 'Linux'
        run: scripts/package --output dist/
      - run: cargo build --release --locked
      - if: runner.os == 'Linux'
        run: scripts/setup xvfb xauth
      - name: Check that it opens its window and plays
        run: ${{ runner.os == 'Linux' && 'xvfb-run' || '' }} python scripts/check_window.py target/release/arrocco
      - name: Pack
        env:
          NAME: arrocco-${{ matrix.name }}
        run: |
          mkdir -p dist "$NAME"
          cp -r README.md LICENSE docs "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/release/arrocco.exe "$NAME"
            7z a "dist/$NAME.zip" "$NAME"
          else
            cp target/release/arrocco "$NAME"
            tar czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/*

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
