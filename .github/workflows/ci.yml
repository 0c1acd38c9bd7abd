name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  check:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages, as root.
    container: node:26-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Run the checks, on the real data if there is any
        shell: bash
        env:
          GOLD_DATA_URL: ${{ secrets.GOLD_DATA_URL }}
        run: |
          if [[ -z "$GOLD_DATA_URL" ]]; then exec .ci/run --without-data; fi
          curl -fsSL "$GOLD_DATA_URL" | tar -xz -C "$RUNNER_TEMP"
          GOLD_DATA="$RUNNER_TEMP/data" .ci/run

  release:
    needs: check
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      # For npm's trusted publishing, which needs no stored token.
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: npm run setup
      - uses: changesets/action@v2.1.2
        with:
          version-script: npm run -s pnpm -- exec changeset version
          publish-script: npm run -s pnpm -- run release
