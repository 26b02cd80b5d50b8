# Tests on Linux, Windows and macOS. A tag such as v0.2.0 also publishes the archives as a release,
# and the page on GitHub Pages.
name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # Pinned, so that a new release's lints cannot fail an old commit.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  # `run` has the tests with real compilers. `slow` has Rust 1.89, other browsers and Wine.
  linux:
    strategy:
      fail-fast: false
      matrix:
        script: [run, slow]
    runs-on: ubuntu-latest
    # The scripts install Debian's packages, some of which Ubuntu lacks.
    container:
      image: rust:1.95.0-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # The checkout belongs to another user than the container's.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/${{ matrix.script }}

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --workspace
      - name: Judge a real program with this system's compiler
        run: target/debug/curling judge crates/curling-package/files/dfs.cpp
      - name: Test what only Windows has
        if: runner.os == 'Windows'
        run: 'cargo test --locked --workspace --test judge -- --ignored windows::'

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask web
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: dist/index.html

  archive:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, test, page]
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: dist
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask dist --page dist/index.html
      - name: Run the program that was packed
        run: |
          program="target/$(rustc --print host-tuple)/release/curling"
          "$program" boards/sample.in | diff - boards/sample.ans
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.os }}
          path: dist/curling-*

  release:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/curling-* dist/index.html
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  publish-page:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
