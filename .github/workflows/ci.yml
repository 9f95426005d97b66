name: CI

on:
  push:
    branches: [main]
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      # .ci/run uses it to install pre-commit, actionlint and Node 24.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash .ci/run
        env:
          # Ubuntu's apt has Chromium only as a snap, and the runner comes with Chrome.
          CHROMIUM: /usr/bin/google-chrome

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read
      checks: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: tooldef
        uses: ./
        with:
          working-directory: fixtures/example
      - name: Fail if the example's tools were not found
        if: steps.tooldef.outputs.tools == '0'
        run: exit 1
