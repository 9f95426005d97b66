import { inventoryJson, inventoryText } from '../../report/inventory.js';
import { safeLine } from '../../report/safe-text.js';
import { findToolInventory } from '../../workspace/tool-inventory.js';
import { STANDARD_INPUT } from '../../workspace/discovery/standard-input.js';
import { FLAG, oneOf, parseArguments, VALUE } from '../arguments.js';
import type { Io } from '../io.js';
import { SOURCE_OPTIONS, sourcesIn } from '../source-options.js';
import { readStandardInput } from '../standard-input.js';

export async function list(args: string[], io: Io): Promise<number> {
  const options = { run: FLAG, verbose: FLAG, format: VALUE, config: VALUE, ...SOURCE_OPTIONS };
  const { values, positionals } = parseArguments('list', args, options);
  const isJson = oneOf('format', values.format, ['text', 'json']) === 'json';
  const { tools, problems } = await findToolInventory({
    cwd: io.cwd,
    paths: positionals,
    sources: sourcesIn(values),
    trustPaths: true,
    config: values.config,
    run: values.run,
    stdin: positionals.includes(STANDARD_INPUT) ? await readStandardInput(io) : undefined,
  });
  io.out.write(isJson ? inventoryJson(tools) : inventoryText(tools, values.verbose ?? false));
  for (const { file, line, severity, message } of problems)
    io.err.write(`${safeLine(`${file}:${line}: ${severity}: ${message}`)}\n`);
  return problems.some(({ severity }) => severity === 'error') ? 1 : 0;
}
