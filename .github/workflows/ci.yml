name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - name: Test, package, lint, and test again under the sanitizers
        run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: turtlemaze-deb
          path: build/release/*.deb
          if-no-files-found: error
