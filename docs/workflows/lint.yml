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
      - uses: OWNER/tooldef@v0.3.0 # Placeholder: put in the repository and tag that you use.
        with:
          targets: openai-chat, anthropic, gemini # The Interactions API; for generateContent, gemini-declarations.
