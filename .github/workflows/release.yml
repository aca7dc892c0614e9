name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: node scripts/bundle.js --check
      - run: npm run build
      - run: mkdir release && npm pack --pack-destination release
      - run: zip -r ../release/polyseme-site.zip .
        working-directory: dist
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: release

  command:
    strategy:
      matrix:
        include:
          # Built in Debian 12, so that the command needs no newer C library than that has.
          - { runner: ubuntu-24.04, container: "rust:1.95-bookworm", target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, container: "rust:1.95-bookworm", target: aarch64-unknown-linux-gnu }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # The command embeds them.
      - run: npm run definitions
      - run: rustup target add "$TARGET"
      - run: cargo install --locked --path trainer --target "$TARGET" --root installed
      - name: Pack the command with its licences
        run: |
          mkdir release
          cp LICENSE models/wordnet-licence.txt docs/model-card.md installed/bin
          cd installed/bin
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "../../release/polyseme-$TARGET.zip" ./*
          else
            tar -czf "../../release/polyseme-$TARGET.tar.gz" ./*
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: release

  wheels:
    uses: ./.github/workflows/wheels.yml

  publish:
    needs: [site, command, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
