name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  debian:
    name: ${{ matrix.target }}
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    strategy:
      matrix:
        target: [linux, windows, web]
    steps:
      - uses: actions/checkout@v4
      - if: matrix.target != 'web'
        run: ./run package ${{ matrix.target }}
      - if: matrix.target == 'web'
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git python3 xz-utils
      - if: matrix.target == 'web'
        uses: mymindstorm/setup-emsdk@v14
        with:
          version: 4.0.9
      - if: matrix.target == 'web'
        run: |
          ./run web
          mkdir build/package
          tar -czf "build/package/hairpin-${GITHUB_REF_NAME#v}-web.tar.gz" -C build web
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: build/package

  macos:
    runs-on: macos-15
    # This build is untried, and must not hold back the others.
    continue-on-error: true
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: ./run package macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/package

  publish:
    needs: [debian, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - name: Draft the release
        working-directory: packages
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum hairpin* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
