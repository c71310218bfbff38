name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.command }}
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        command: [.ci/run, ./run no-unity, ./run web-test, ./run cross, ./run package]
    steps:
      - uses: actions/checkout@v4
      - if: matrix.command == './run web-test'
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git python3 xz-utils
      - if: matrix.command == './run web-test'
        uses: mymindstorm/setup-emsdk@v14
        with:
          version: 4.0.9
      - run: ${{ matrix.command }}
      - if: matrix.command == './run web-test' || matrix.command == './run package'
        uses: actions/upload-artifact@v4
        with:
          name: build-${{ strategy.job-index }}
          path: |
            build/web
            build/package

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: ./run package macos
      - run: build/macos/hairpin verify tests/golden/replay-3-rules-4.hairpin
