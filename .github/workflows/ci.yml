name: CI

on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.stage }}
    strategy:
      fail-fast: false
      matrix:
        stage: [lint, test, slow, packages, release, other-node]
    # Pinned, since .ci/run names packages that later versions of Ubuntu have renamed.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # .ci/run gets Node 24, Valkey and other programs from conda-forge.
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # Ubuntu's chromium package is a snap, which can hang a runner, so the runner's Chrome is used.
      - run: echo "TARTARIA_CHROMIUM=$(command -v google-chrome)" >> "$GITHUB_ENV"
      - run: .ci/run ${{ matrix.stage }}
