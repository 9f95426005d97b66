name: Tool definitions

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  checks: write

jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # Whatever the config's sources need before they can start.
      - run: npm ci && npm run build
      - uses: OWNER/tooldef@v0.3.0 # Placeholder: put in the repository and tag that you use.
        with:
          run: true
