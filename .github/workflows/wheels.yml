name: Wheels

on:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # The wheel embeds them, and this action calls maturin itself, without our backend.
      - run: npm run definitions
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out release
          manylinux: "2_28"
      - run: python -m pip install release/*.whl --requirement tests/python/requirements.txt
      - run: polyseme --version && python -m pytest
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.runner }}
          path: release
