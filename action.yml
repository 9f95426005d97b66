name: tooldef
description: Lint LLM tool definitions for OpenAI, Anthropic, Gemini, Bedrock and MCP, and keep generated files in sync
branding:
  icon: check-circle
  color: blue

# An input that the config file can also set has no default here, because a default would override the file.
inputs:
  files:
    description: Files, folders or globs to check, one per line. By default, every file that contains tools.
  from:
    description: The format of the files, such as mcp, or gemini for the Interactions API. By default it is detected.
  targets:
    description: Targets that must accept the tools, separated by commas or lines, such as openai-chat:strict, anthropic.
  server-name:
    description: The name of the MCP server, which clients put before the names of its tools.
  adapt:
    description: true to rewrite schemas and names until the targets accept them.
  out-dir:
    description: A folder for the files generated for each of the targets, when there is no config file to name them.
  write:
    description: true to update generated files. By default they are only compared.
  run:
    description: true to run the servers, modules and commands under sources in the config. Refused on events that give outsiders a job with secrets, such as pull_request_target, workflow_run and issue_comment.
  config:
    description: The config file. By default, the nearest tooldef.config.yaml, .yml or .json.
  working-directory:
    description: The folder to run in, to which the other paths are relative. By default, the workspace.
  fail-on:
    description: The lowest severity that fails the step, one of error, warning and never. By default, error.
  base:
    description: The branch, tag or commit to compare the tools with, or none. By default, the pull request's base.
  fail-on-breaking:
    description: true to fail the step on a breaking change, and when the base is not available.
  breaking-label:
    description: On a pull request with this label, breaking changes are shown and do not fail the step.
    default: breaking-change
  sarif-file:
    description: A file to write the findings to as SARIF 2.1.0.
  check-name:
    description: The name of the check run. By default, tooldef.
  github-token:
    description: 'The token for the check run, which needs checks: write. When empty, findings are annotated with workflow commands.'
    default: ${{ github.token }}

outputs:
  errors:
    description: The number of errors.
  warnings:
    description: The number of warnings.
  tools:
    description: The number of tools checked.
  changed:
    description: true if a generated file was written or deleted or, without write, is out of date. Otherwise false.
  changed-files:
    description: Those files, as a JSON array of paths from the working directory.
  breaking:
    description: The number of breaking changes. 0 when nothing was compared.
  semver:
    description: The version bump that the changes require, one of major, minor, patch and none. Empty when the tools were not fully compared.

runs:
  using: node24
  main: dist/action/index.js
