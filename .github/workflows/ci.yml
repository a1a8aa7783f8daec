name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

# The containers are privileged because the tests make sandboxes, which Docker otherwise forbids.
jobs:
  # The format and the lint are those of Debian 12's clang tools.
  check:
    runs-on: ubuntu-latest
    container: {image: "debian:12", options: --privileged}
    timeout-minutes: 60
    env:
      XDG_CACHE_HOME: /var/cache/ci
    steps:
      - name: Install git, which tells the lint what has changed
        run: |
          apt-get update -qq && apt-get install -y -qq git ca-certificates bzip2
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Keep ccache's files, and the commit that last passed the lint
        uses: actions/cache@v5
        with:
          path: /var/cache/ci
          key: check-${{ github.sha }}
          restore-keys: check-
      - uses: mamba-org/setup-micromamba@v3
      - name: Test, package, drive the web page, and lint
        run: PATH=$(dirname "$MAMBA_EXE"):$PATH CCACHE_MAXSIZE=1G .ci/run

  memory:
    runs-on: ubuntu-latest
    container: {image: "debian:12", options: --privileged}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - name: Test under ASan and UBSan
        run: PRESET=asan scripts/test

  threads:
    runs-on: ubuntu-latest
    container: {image: "debian:12", options: --privileged}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - name: Test the hosts under ThreadSanitizer
        run: PRESET=tsan scripts/test

  newest:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - name: Let bubblewrap make sandboxes
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Test with the newest clang and libraries, and without X11
        run: PATH=$(dirname "$MAMBA_EXE"):$PATH scripts/newest

  systems:
    runs-on: ubuntu-latest
    container:
      image: ${{ matrix.system }}:${{ matrix.version }}
      options: --privileged
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: ubuntu, version: latest}
          - {system: debian, version: stable}
    steps:
      - uses: actions/checkout@v7
      - name: Test
        run: scripts/test
      - name: Package
        if: github.ref_type == 'tag'
        # A package needs its own system's libraries, so its name says which system that is.
        run: |
          scripts/package
          system=$(sh -c '. /etc/os-release && echo "$ID$VERSION_ID"')
          for package in build/release/*.deb; do
            mv "$package" "$(basename "$package" .deb)_$system.deb"
          done
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag'
        with:
          name: package-${{ matrix.system }}
          path: "*.deb"
          if-no-files-found: error

  page:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: PATH=$(dirname "$MAMBA_EXE"):$PATH scripts/web --build
      - uses: actions/upload-artifact@v7
        with:
          name: package-web
          path: build/turtlemaze-web.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [check, memory, threads, newest, systems, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
      - name: Attach the packages to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" ./*.deb ./*.zip --repo "$GITHUB_REPOSITORY" --draft --generate-notes
