name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Download every release of the registry
        run: |
          cargo xtask history clCreateBuffer
          mv registry/cache "$RUNNER_TEMP/registry"
      - run: .ci/run
        env:
          CLASP_REGISTRY_MIRROR: ${{ runner.temp }}/registry
          CLASP_TEST_KERNELS: ""

  # No driver is installed here, so the tests that need one show as ignored.
  others:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: cargo clippy --workspace --all-targets --all-features -- --deny warnings
      - run: cargo xtask regenerate --check
      - run: cargo xtask test
