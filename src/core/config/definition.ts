import * as v from 'valibot';
import { CATALOG_KINDS, REGION_NAME } from '../model/catalog.js';
import { FAIL_ON, SEVERITIES } from '../model/severity.js';
import { RULES } from '../rules/registry.js';
import { TARGET_AND_GROUP_IDS, TARGET_IDS, targetNamed, targetsNamed } from '../targets/registry.js';
import { CONTAINERS } from '../model/tool-set.js';
import { isModulePath, unwritableCode } from '../write/output-syntax.js';
import { NAME_PLACEHOLDER, type Group } from './config.js';
import { choice, described, flag, list, mustBe, optional, section, text, texts } from './definition-parts.js';
import { SOURCES_DEFINITION } from './source-definition.js';

// This one definition validates the config and yields docs/config.schema.json.

const target = v.pipe(choice(TARGET_IDS, 'target'), v.transform(targetNamed));
export const SETTING = choice(['off', ...SEVERITIES], 'severity');
export const RULE_SETTINGS = section(
  Object.fromEntries(RULES.map(({ id, summary }) => [id, v.optional(described(summary, SETTING))])),
  'rule',
);

const tokens = v.pipe(
  v.number(mustBe('a number of tokens')),
  v.integer(mustBe('a whole number')),
  v.minValue(1, mustBe('a number above 0')),
);

const override = v.pipe(
  section({
    files: optional('Globs of the files that this applies to. Default: all files.', texts),
    tools: optional('Names of the tools that this applies to. Default: all tools.', texts),
    from: optional('Read these files as written for this target. "gemini" is the Interactions API.', target),
    serverName: optional('The name of the MCP server that lists the tools of these files.', text),
    at: optional(
      'Where the tools are in these files: JSON Pointers in which * matches any key or index.',
      v.pipe(
        texts,
        v.check(
          (all) => all.every((pointer) => pointer.startsWith('/')),
          'Expected a JSON Pointer, which starts with "/", such as "/agents/*/skills".',
        ),
      ),
    ),
    'token-budget': optional('The maximum estimated token count of these files and tools together.', tokens),
    rules: optional('Severities for these files and tools.', RULE_SETTINGS),
  }),
  v.check(
    ({ from, tools }) => !from || !tools,
    '"from" applies to whole files, so it cannot be used with "tools".',
  ),
  v.check(
    ({ at, tools }) => !at || !tools,
    '"at" applies to whole files, so it cannot be used with "tools".',
  ),
  v.check(
    ({ serverName, tools }) => !serverName || !tools,
    '"serverName" applies to whole files, so it cannot be used with "tools".',
  ),
);

const output = v.pipe(
  section({
    target: optional(
      'The format to write, with an optional variant. "gemini" is the Interactions API.',
      target,
    ),
    as: optional(
      'Instead of "target": list the tools in a marked region of a Markdown file, or in the manifest of an MCP bundle.',
      choice(CATALOG_KINDS, 'layout'),
    ),
    region: optional(
      'The name in the start marker, for a Markdown file with several regions.',
      v.pipe(text, v.regex(REGION_NAME, mustBe('one word of letters, digits, "_", "." and "-"'))),
    ),
    path: described(
      'One file for all the sources, or with {name} one for each. A .ts or .py file gets a module.',
      text,
    ),
    adapt: optional('Rewrite schemas and names until the target accepts them.', flag),
    container: optional('Write a plain array, or an object with "tools".', choice(CONTAINERS, 'container')),
    names: optional('Where to write the map from new tool names to old ones.', text),
    tools: optional(
      'Names or globs of the tools to write, with "!" to exclude. Default: all tools.',
      v.pipe(
        texts,
        v.check((all) => all.length > 0, 'This must not be empty.'),
      ),
    ),
  }),
  v.check(
    ({ target, as }) => (target ?? as) !== undefined,
    '"target" is missing. For a README or a manifest, set "as".',
  ),
  v.check(({ target, as }) => !target || !as, 'An output has "target" or "as", but not both.'),
  v.check(
    ({ as, adapt, container, names }) => !as || (adapt ?? container ?? names) === undefined,
    '"adapt", "container" and "names" need "target", so they cannot be used with "as".',
  ),
  v.check(
    ({ as, region }) => !region || (!!as && as !== 'mcpb'),
    '"region" needs "as: table" or "as: reference".',
  ),
  v.check(
    ({ as, path }) => as !== 'mcpb' || /\.json$/i.test(path),
    '"as: mcpb" needs the path of a JSON file.',
  ),
  v.check(
    ({ as, path }) => !as || as === 'mcpb' || !/\.(json[cl]?|ya?ml|toml|[cm]?[jt]sx?|py|go)$/i.test(path),
    'A table or a reference is Markdown, so "path" must be a file such as README.md.',
  ),
  v.check(
    ({ path }) => !unwritableCode(path),
    ({ input }) => unwritableCode(input.path) ?? '',
  ),
  v.check(
    ({ names = '' }) => !isModulePath(names) && !unwritableCode(names),
    '"names" must be a JSON or YAML file.',
  ),
  v.check(
    ({ path, container }) => !isModulePath(path) || container !== 'tools',
    'A module is always a list, so it cannot have "container": "tools".',
  ),
  v.check(
    ({ path, names = '' }) => ![path, names].some((each) => /\{(?!name\})\w*\}/.test(each)),
    `The only placeholder that a path may have is ${NAME_PLACEHOLDER}.`,
  ),
  v.check(
    ({ path }) => !path.endsWith('/'),
    `"path" must name a file, such as "generated/${NAME_PLACEHOLDER}.json".`,
  ),
  v.check(
    ({ path, names }) =>
      names === undefined || names.includes(NAME_PLACEHOLDER) === path.includes(NAME_PLACEHOLDER),
    `"names" must have ${NAME_PLACEHOLDER} if and only if "path" has it.`,
  ),
);

const group = v.pipe(
  section({
    source: described(
      'Files or globs that contain the tools, or "source:NAME".',
      v.pipe(
        texts,
        v.check((all) => all.length > 0, 'This must not be empty.'),
      ),
    ),
    outputs: described('The outputs to generate from them.', list(output)),
  }),
  v.transform(({ source, outputs }): Group => ({
    source,
    outputs: outputs.flatMap(({ target, ...spec }, index) => (target ? { ...spec, target, index } : [])),
    catalogs: outputs.flatMap(({ as, path, region, tools }, index) =>
      as ? { as, path, region, tools, index } : [],
    ),
  })),
);

export const CONFIG_DEFINITION = section({
  $schema: optional('Where an editor finds this schema.', text),
  include: optional('Look for tools only in files that match these globs.', texts),
  exclude: optional('Never look at files that match these globs.', texts),
  code: optional('Look for tools in TypeScript, JavaScript and Python too. Default: true.', flag),
  targets: optional(
    'Also check every tool against these targets. "gemini" is the Interactions API.',
    v.pipe(
      list(choice(TARGET_AND_GROUP_IDS, 'target')),
      v.transform((ids) => targetsNamed(ids)),
    ),
  ),
  serverName: optional('The name of the MCP server, which clients put before the names of its tools.', text),
  adapt: optional('Adapt for "targets", and for outputs that do not say otherwise.', flag),
  failOn: optional('The lowest severity that fails a run.', choice(FAIL_ON, 'level')),
  'token-budget': optional('The maximum estimated token count of all tools together.', tokens),
  rules: optional('A severity, or "off", for any rule.', RULE_SETTINGS),
  overrides: optional('Settings for some files or tools. Later entries take precedence.', list(override)),
  sources: optional(
    'Servers, modules and commands that list tools. They run only with --run.',
    SOURCES_DEFINITION,
  ),
  generate: optional('The files that "tooldef sync" writes.', list(group)),
});
