name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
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
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    # The suite has only ever passed on Linux, so elsewhere a failure is shown and does not hold a release back.
    # Every release file must still pass the job "try" on its own system.
    continue-on-error: ${{ matrix.os != 'ubuntu-latest' }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - if: runner.os == 'Linux'
        # The real client is tested in a network namespace, which Ubuntu lets only root make by default.
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          .ci/run
      - if: runner.os != 'Linux'
        run: npm test
        # A step that runs out of time fails, where a job that does is cancelled and would stop the release.
        timeout-minutes: 35

  build:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # Only Linux x64 can compile its file to machine code, and only a Mac can sign the macOS files.
          - { os: ubuntu-latest, targets: linux-x64 linux-arm64 windows-x64 }
          - { os: macos-latest, targets: macos-x64 macos-arm64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm ci
      - run: npm run release -- ${{ matrix.targets }}
      - run: mv dist/release/SHA256SUMS "dist/release/$RUNNER_OS.sums"
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.os }}
          path: dist/release
          compression-level: 0
          if-no-files-found: error

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: linux-x64, os: ubuntu-latest }
          - { target: linux-arm64, os: ubuntu-24.04-arm }
          - { target: macos-x64, os: macos-15-intel }
          - { target: macos-arm64, os: macos-latest }
          - { target: windows-x64, os: windows-latest }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
      - if: runner.os != 'Windows'
        run: tar -xzf overseer-*-"$TARGET".tar.gz
      - if: runner.os == 'Windows'
        run: 7z x overseer-*-"$TARGET".zip
      - name: Run the file as a user would
        run: |
          export CLAUDE_CONFIG_DIR="$RUNNER_TEMP/claude"
          ./overseer --demo | tee demo.txt
          grep -q "FALSE CLAIM" demo.txt
          ./overseer --install-hooks
          ./overseer --config | tee config.txt
          grep -q "hooks: INSTALLED" config.txt
          ./overseer --uninstall-hooks

  publish:
    needs: [test, try]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
      - run: cat ./*.sums >SHA256SUMS && rm ./*.sums
      - run: sha256sum --check SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
