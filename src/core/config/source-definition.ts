import * as v from 'valibot';
import { described, list, mustBe, optional, section, text, texts } from './definition-parts.js';
import { DEFAULT_TIMEOUT } from './source.js';

const A_DAY = 86_400;

const commandLine = v.union(
  [
    text,
    v.pipe(
      v.array(v.union([v.string(), v.number()])),
      v.minLength(1),
      v.transform((words) => words.map(String)),
    ),
  ],
  mustBe('a string or a list of arguments'),
);

// These messages do not show the value, which may be a secret.
const variables = v.record(
  // A list would be accepted as a mapping with numeric keys.
  v.pipe(v.string(), v.regex(/\D/, 'Expected a mapping of names to strings.')),
  v.pipe(v.union([v.string(), v.number(), v.boolean()], 'Expected text.'), v.transform(String)),
  'Expected a mapping of names to strings.',
);

const seconds = mustBe(`a number of seconds, above 0 and at most ${A_DAY}`);

const source = v.pipe(
  section({
    name: described(
      'The name that "generate" and reports use, and that MCP clients put before the names of its tools.',
      v.pipe(text, v.regex(/^\w[\w .-]*$/, mustBe('letters, digits, spaces, "_", "." and "-"'))),
    ),
    server: optional(
      'Starts an MCP server: on stdio, or else at "url". It is not run in a shell.',
      commandLine,
    ),
    url: optional("An MCP server's Streamable HTTP endpoint.", text),
    module: optional(
      'A TypeScript, JavaScript or Python file to import. "file#name" picks one export.',
      text,
    ),
    command: optional('A program that prints tools as JSON or YAML. It is not run in a shell.', commandLine),
    env: optional('Variables for the program. ${NAME} and ${NAME:-default} are expanded.', variables),
    headers: optional('HTTP headers for "url". ${NAME} and ${NAME:-default} are expanded.', variables),
    cwd: optional("The folder in which the program starts. By default, the config's.", text),
    timeout: optional(
      `The time limit for listing its tools, in seconds. By default, ${DEFAULT_TIMEOUT}.`,
      v.pipe(v.number(seconds), v.gtValue(0, seconds), v.maxValue(A_DAY, seconds)),
    ),
    code: optional('Globs of the files in which its tools are written.', texts),
    python: optional('The interpreter for a Python module.', commandLine),
  }),
  v.check(
    ({ server, url, module, command }) => [server ?? url, module, command].filter(Boolean).length === 1,
    'A source needs exactly one of "server", "url", "module" and "command", or "server" with "url".',
  ),
  v.check(({ headers, url }) => !headers || url !== undefined, '"headers" needs "url".'),
  v.check(({ python, module }) => !python || module !== undefined, '"python" needs "module".'),
);

export const SOURCES_DEFINITION = v.pipe(
  list(source),
  v.checkItems(
    ({ name }, index, all) => all.findIndex((other) => other.name === name) === index,
    'Another source already has this name.',
  ),
);
