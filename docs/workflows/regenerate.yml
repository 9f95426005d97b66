name: Regenerate tool files

on:
  pull_request:

permissions:
  contents: write
  checks: write

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  regenerate:
    # The token of a pull request from a fork cannot push. drift.yml covers those.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.head_ref }} # The branch itself: the default is a merge commit, which cannot be pushed.
      - id: tooldef
        uses: OWNER/tooldef@v0.3.0 # Placeholder: put in the repository and tag that you use.
        with:
          write: true
          check-name: tooldef regenerate
      - name: Commit the generated files
        # Also when an error in another file has failed the step above.
        if: ${{ !cancelled() && steps.tooldef.outputs.changed == 'true' }}
        shell: bash
        env:
          # Through the environment, so that no file name is ever part of the script.
          CHANGED_FILES: ${{ steps.tooldef.outputs.changed-files }}
        run: |
          # ls-files leaves out what git ignores, on which `git add` would fail.
          jq -j '.[] + "\u0000"' <<<"$CHANGED_FILES" |
            xargs -0 git --literal-pathspecs ls-files -z --cached --others --exclude-standard -- |
            git update-index --add --remove -z --stdin
          if git diff --cached --quiet; then exit 0; fi
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git commit -m 'Regenerate tool definitions'
          git push
