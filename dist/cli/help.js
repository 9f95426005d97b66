Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./index.js"),t=`  --server COMMAND    Start this MCP server, and take the tools that it lists
  --url URL           The same over Streamable HTTP; with --server, that is started first
  --module FILE       Import this TypeScript, JavaScript or Python file, and take its tools
  --command COMMAND   Run this program, and take the tools that it prints`,n=`  --run               Run the servers, modules and commands under "sources" in the config
  --from TARGET       Read the files as written for this target, rather than detect the format
  --server-name NAME  The MCP server's name, which clients put before the names of its tools
  --fail-on LEVEL     error (default), warning or never
  --format FORMAT     text (default), json, sarif or github
  --quiet             Print errors only
  --verbose           Print every finding in full, rather than fold those that are alike
  --ignore-baseline   Also report the findings that tooldef.baseline.json accepts
  --config FILE       Use this config, rather than the nearest tooldef.config.yaml`,r=[`Targets:`,...[...e.oi(e.Nr,({plain:e})=>e).values()].map(t=>`  ${t.map(({id:t})=>e.fi(t)).join(`, `)}`),...[...e.Fr].map(([e,t])=>`  ${e}: ${t.map(e=>e.id).join(`, `)}`)].join(`
`),i=`tooldef finds LLM tool definitions, says which provider will refuse them and why,
and keeps generated per-provider files in sync.

Usage: tooldef <command> [options]

  check [paths\u2026]      Check tool files, in their own format and for targets
  convert <file|->    Convert one file to another format
  sync [paths\u2026]       Write the generated files that the config lists
  diff [paths\u2026]       Show what a branch changes for the model, and what breaks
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

${r}

Exit status: 0 passed, 1 findings or generated files out of date, 2 could not run.
Run "tooldef <command> --help" for its options, and "tooldef --version" for the version.
`,a={check:`Usage: tooldef check [paths\u2026] [options]

Checks files, folders or globs; with no paths, the whole project and its generated files.
The path "-" is standard input.

  --target TARGET     Also ask whether this target would accept the tools; repeatable
  --adapt             Ask that about the adapted tools
  --fix               Correct the mistakes that have one right answer
  --write-baseline    Accept today's findings, so that only new ones fail
  --ignore-unknown    Skip named files that hold no tools, or that the config leaves out
${t}
${n}

Examples:
  tooldef check tools.json --target openai-chat:strict
  tooldef check "tools/**/*.yaml" --fail-on warning
  tooldef check --format sarif > tooldef.sarif

${r}
`,convert:`Usage: tooldef convert <file|-> --to TARGET [options]

Prints the converted document on stdout. What was left out, changed or found wrong goes to stderr.

  --to TARGET         The format to write
  --from TARGET       Read the file as written for this target, rather than detect the format
  --at POINTER        Where the tools are, as a JSON Pointer in which * stands for any key or index
  --adapt             Rewrite schemas and names until the target accepts them
  --server-name NAME  The MCP server's name, which clients put before the names of its tools
  --verbose           Print every finding in full, rather than fold those that are alike
  --container KIND    array or tools, rather than follow the input
  --output FILE       Write to a file; YAML if it ends in .yaml or .yml
  --format FORMAT     text (default), or json for the document and the lists as one object
${t}

Examples:
  tooldef convert tools.yaml --to anthropic
  tooldef convert - --to openai-responses:strict --adapt < tools.json

${r}
`,sync:`Usage: tooldef sync [paths\u2026] [options]

Brings generated files up to date; with paths, only those made from these sources.

  --check             Report what is out of date, and write nothing
  --force             Overwrite files that tooldef did not write
  --fail-on-change    Exit 1 if a file was written or deleted
  --target TARGET     Only this target's outputs, or with --out-dir the target to write; repeatable
  --out-dir DIR       Write DIR/<target>/<source path>.json for each tool file; needs no config
  --adapt             Rewrite schemas and names until each target accepts them
${n}

Examples:
  tooldef sync
  tooldef sync --check
  tooldef sync tools/ --target anthropic --target openai-chat:strict --adapt --out-dir generated

${r}
`,diff:`Usage: tooldef diff [paths\u2026] [options]
       tooldef diff OLD NEW [options]

Shows what changes for the model, proves each breaking change with an example, and estimates the
cost in tokens. It compares the working tree with a git revision, or two files in any two formats.
Two paths are two files unless --base is given. One of the two may be "-", standard input.

  --base REF          Compare with where this branch left REF; by default the default branch
  --fail-on-breaking  Exit 1 if a change is breaking
  --run               Run the sources in the config, and compare them with their committed snapshots
  --from TARGET       Read the files as written for this target, rather than detect the format
  --format FORMAT     text (default), json, markdown or github
  --config FILE       Use this config, rather than the nearest tooldef.config.yaml

Examples:
  tooldef diff
  tooldef diff tools/ --base v1.2.0 --fail-on-breaking
  tooldef diff old.json new.yaml --format markdown
`,init:`Usage: tooldef init

Looks at the repository, writes a tooldef.config.yaml that fits it, and prints the workflow
and hook snippets. For an MCP server or an agent it proposes a source and a snapshot, with the
steps that install and build it. It runs nothing, and never overwrites a config.
`,explain:`Usage: tooldef explain [rule|target]

Shows why a rule exists, who enforces it, the evidence, and a before and after.
For a target, shows its limits and their evidence. With neither, lists them all.

Examples:
  tooldef explain array-needs-items
  tooldef explain vscode
`};exports.helpFor=function(t=``){return e.Fi(a,t)??i};