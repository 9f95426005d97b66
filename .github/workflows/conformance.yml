name: Conformance

# Runs the latest release of each receiver, and fails when one no longer does what the facts say.
on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  receiver:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        target: [claude-code, codex, copilot-cli, gemini-cli, opencode, llama-cpp, ollama, mcp]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: npm ci
      - name: Allow the user namespaces that isolate a receiver
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run conformance -- --latest ${{ matrix.target }}
      - name: Show the fates that differ from the recorded ones
        if: ${{ !cancelled() }}
        run: git diff --unified=0 fixtures/conformance
