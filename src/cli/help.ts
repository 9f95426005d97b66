import { groupBy } from '../core/model/collections.js';
import { own } from '../core/model/json/value.js';
import { asChoice } from '../core/model/unknown-name.js';
import { TARGET_GROUPS, ALL_TARGETS } from '../core/targets/registry.js';

const SOURCES = `  --server COMMAND    Start this MCP server, and read the tools that it lists
  --url URL           Read the tools of this Streamable HTTP server; --server is started first
  --module FILE       Import this TypeScript, JavaScript or Python file, and read its tools
  --command COMMAND   Run this program, and read the tools that it prints`;

const SHARED = `  --run               Run the servers, modules and commands under "sources" in the config
  --from TARGET       Read the files as written for this target, instead of detecting the format
  --server-name NAME  The MCP server's name, which clients put before the names of its tools
  --fail-on LEVEL     error (default), warning or never
  --format FORMAT     text (default), json, sarif or github
  --quiet             Print errors only
  --verbose           Print every finding in full, instead of grouping similar ones
  --ignore-baseline   Also report the findings that tooldef.baseline.json accepts
  --config FILE       Use this config instead of the nearest tooldef.config.yaml`;

const TARGET_LIST = [
  'Targets:',
  ...[...groupBy(ALL_TARGETS, ({ plain }) => plain).values()].map(
    (variants) => `  ${variants.map(({ id }) => asChoice(id)).join(', ')}`,
  ),
  ...[...TARGET_GROUPS].map(([id, members]) => `  ${id}: ${members.map((member) => member.id).join(', ')}`),
].join('\n');

const OVERVIEW = `tooldef finds the LLM tools in code, JSON and YAML, says which provider or MCP client
will refuse them and why, and keeps generated files in sync.

Usage: tooldef <command> [options]

  check [paths…]      Check the tools, as they are written and for targets
  list [paths…]       Show the tools that were found, and how much of each is known
  convert <file|->    Convert one file to another format
  sync [paths…]       Write the generated files that the config lists
  diff [paths…]       Show what a branch changes for the model, and what breaks
  init                Write a config that fits this repository
  explain [name]      Show a rule's reasons or a target's limits, with the evidence

Examples:
  tooldef check
  tooldef check tools/ --target openai-chat:strict --target anthropic
  tooldef check --server "node dist/index.js" --target openai-chat
  tooldef check --fix
  tooldef convert tools.yaml --to gemini-declarations --adapt
  tooldef sync --check
  tooldef diff --base main

${TARGET_LIST}

Exit status: 0 passed, 1 findings or generated files out of date, 2 could not run.
Run "tooldef <command> --help" for its options, and "tooldef --version" for the version.
`;

const COMMAND_HELP: Record<string, string> = {
  check: `Usage: tooldef check [paths…] [options]

Checks files, folders or globs; with no paths, the whole project and its generated files.
The path "-" is standard input.

  --target TARGET     Also check whether this target accepts the tools; repeatable
  --adapt             Check the adapted tools instead of the original ones
  --fix               Fix the mistakes that have only one possible correction
  --write-baseline    Accept the current findings, so that only new ones fail
  --ignore-unknown    Skip named files that contain no tools, or that the config excludes
${SOURCES}
${SHARED}

Examples:
  tooldef check tools.json --target openai-chat:strict
  tooldef check "tools/**/*.yaml" --fail-on warning
  tooldef check --format sarif > tooldef.sarif

${TARGET_LIST}
`,
  convert: `Usage: tooldef convert <file|-> --to TARGET [options]

Prints the converted document on stdout. Losses, changes and problems go to stderr.

  --to TARGET         The format to write
  --from TARGET       Read the file as written for this target, instead of detecting the format
  --at POINTER        Where the tools are, as a JSON Pointer in which * matches any key or index
  --adapt             Rewrite schemas and names until the target accepts them
  --server-name NAME  The MCP server's name, which clients put before the names of its tools
  --verbose           Print every finding in full, instead of grouping similar ones
  --container KIND    array or tools; by default the same as the input
  --output FILE       Write to a file; YAML if it ends in .yaml or .yml
  --format FORMAT     text (default), or json for the document and the lists as one object
${SOURCES}

Examples:
  tooldef convert tools.yaml --to anthropic
  tooldef convert - --to openai-responses:strict --adapt < tools.json

${TARGET_LIST}
`,
  sync: `Usage: tooldef sync [paths…] [options]

Updates generated files; with paths, only those made from these sources.

  --check             Report what is out of date, and write nothing
  --force             Overwrite or delete files that contain your edits
  --fail-on-change    Exit 1 if a file was written or deleted
  --target TARGET     Only this target's outputs, or with --out-dir the target to write; repeatable
  --out-dir DIR       Write DIR/<target>/<source path>.json for each tool file; needs no config
  --adapt             Rewrite schemas and names until each target accepts them
${SHARED}

Examples:
  tooldef sync
  tooldef sync --check
  tooldef sync tools/ --target anthropic --target openai-chat:strict --adapt --out-dir generated

${TARGET_LIST}
`,
  list: `Usage: tooldef list [paths…] [options]

Shows each tool that "tooldef check" finds: where it is defined, its parameters, its cost in tokens,
and how much of it is known without running the code.

  --verbose           Also show each unknown part, with its line and the reason
  --run               Run the servers, modules and commands under "sources" in the config
  --format FORMAT     text (default), or json with each definition in MCP's shape
  --config FILE       Use this config instead of the nearest tooldef.config.yaml
${SOURCES}

Examples:
  tooldef list
  tooldef list src/tools --verbose
`,
  diff: `Usage: tooldef diff [paths…] [options]
       tooldef diff OLD NEW [options]

Shows what changes for the model, proves each breaking change with an example, and estimates the
cost in tokens. It compares the working tree with a git revision, or two files in any two formats.
Two paths are two files unless --base is given. One of the two may be "-", standard input.

  --base REF          Compare with the merge base of HEAD and REF; by default the default branch
  --fail-on-breaking  Exit 1 if a change is breaking
  --run               Run the sources in the config, and compare them with their committed snapshots
  --from TARGET       Read the files as written for this target, instead of detecting the format
  --format FORMAT     text (default), json, markdown or github
  --config FILE       Use this config instead of the nearest tooldef.config.yaml

Examples:
  tooldef diff
  tooldef diff tools/ --base v1.2.0 --fail-on-breaking
  tooldef diff old.json new.yaml --format markdown
`,
  init: `Usage: tooldef init

Inspects the repository, writes a tooldef.config.yaml that fits it, and prints the workflow
and hook snippets. For an MCP server or an agent it proposes a source and a snapshot, with the
steps that install and build it. It runs nothing, and never overwrites a config.
`,
  explain: `Usage: tooldef explain [rule|target]

Shows why a rule exists, who enforces it, the evidence, and an example with its fix.
For a target, shows its limits and their evidence. With no argument, lists them all.

Examples:
  tooldef explain array-needs-items
  tooldef explain vscode
`,
};

export function helpFor(command = ''): string {
  return own(COMMAND_HELP, command) ?? OVERVIEW;
}
