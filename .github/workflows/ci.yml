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

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets -- -D warnings
      - run: cargo test --locked --workspace
      - name: Judge a real program with this system's compiler
        run: target/debug/curling judge crates/curling-package/files/dfs.cpp
      - name: Test what only Windows has
        if: runner.os == 'Windows'
        run: 'cargo test --locked --workspace --test judge -- --ignored windows::'

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: cargo xtask web
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: dist/index.html

  archive:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, page]
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: page
          path: dist
      - run: cargo xtask dist --page dist/index.html
      - name: Run the program that was packed
        run: |
          program="target/$(rustc --print host-tuple)/release/curling"
          "$program" boards/sample.in | diff - boards/sample.ans
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.os }}
          path: dist/curling-*

  release:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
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
      - uses: actions/download-artifact@v4
        with:
          name: page
          path: site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
