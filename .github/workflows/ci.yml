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
      - name: Test, lint, and test again under the sanitizers
        run: bash .ci/run
