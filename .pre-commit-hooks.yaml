# pre-commit knows the stage names pre-commit, pre-merge-commit and pre-push only since 3.2.0, and refuses a file
# that has a name it does not know. Later versions still accept the older names.
- id: tooldef-check
  name: tooldef check
  description: Check the LLM tool definitions in staged JSON, YAML, TypeScript, JavaScript, Python and Go files.
  language: node
  stages: [commit, merge-commit, push, manual]
  # The flag is part of the entry because a user's `args` replace the hook's.
  entry: tooldef check --ignore-unknown
  # pre-commit appends file names with no `--`, and a name may start with a dash.
  args: [--]
  files: (?i)\.(json[cl]?|ya?ml|[cm]?[jt]s|[jt]sx|py|go)$
  # One process gives one report, and starts Node once.
  require_serial: true

- id: tooldef-sync
  name: tooldef sync
  description: Regenerate the per-provider tool files, and stop the commit if any of them changed.
  language: node
  stages: [commit, merge-commit, push, manual]
  # pre-commit notices a changed file by itself, but not a new one.
  entry: tooldef sync --fail-on-change
  pass_filenames: false
  # A commit that only deletes a source has no files to match.
  always_run: true
