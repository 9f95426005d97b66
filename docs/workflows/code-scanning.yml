name: Tool definitions in code scanning

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write
  actions: read # Needed for the upload in a private repository only.

jobs:
  scan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: tooldef
        uses: OWNER/tooldef@v0.3.0 # Placeholder: put in the repository and tag that you use.
        with:
          sarif-file: ${{ runner.temp }}/tooldef.sarif
          fail-on: never # Code scanning gives the verdict. Only a bad config or a stale generated file fails this step.
          github-token: '' # No check run.
      - uses: github/codeql-action/upload-sarif@v4
        # Also after a failure, unless tooldef could not run: then it has set no outputs and written no file.
        if: ${{ !cancelled() && steps.tooldef.outputs.tools != '' }}
        with:
          sarif_file: ${{ runner.temp }}/tooldef.sarif
          category: tooldef
