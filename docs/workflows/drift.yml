name: Generated tool files

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  checks: write

jobs:
  drift:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # With no `files`, every output under `generate` in tooldef.config.yaml is compared with its sources.
      - uses: OWNER/tooldef@v0.3.0 # Placeholder: put in the repository and tag that you use.
        with:
          check-name: tooldef drift # A check run hides an earlier one of the same name.
