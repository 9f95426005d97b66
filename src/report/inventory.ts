import { toJsonText } from '../core/model/json/text.js';
import { isObject } from '../core/model/json/value.js';
import { valueAt } from '../core/model/json/path.js';
import { count, cut, figure } from '../core/model/text.js';
import type { ListedTool } from '../core/pipeline/inventory.js';
import { safeJson, safeLine } from './safe-text.js';

const MAX_PARAMETERS_LENGTH = 48;

export function inventoryJson(tools: readonly ListedTool[]): string {
  const entries = tools.map(({ name, file, line, library, tokens, definition, unknown }) => ({
    name,
    file,
    line,
    library,
    tokens,
    definition,
    unknown: unknown.map(({ pointer }) => pointer),
  }));
  return safeJson(`${toJsonText({ version: 1, tools: entries }, '  ')}\n`);
}

/** One row for each tool. With `verbose`, one for each version, and each unknown part with its line and its reason. */
export function inventoryText(all: readonly ListedTool[], verbose: boolean): string {
  const tools = verbose ? all : all.filter(({ isVariant }) => !isVariant);
  const varying = new Set(all.flatMap(({ isVariant, file, name }) => (isVariant ? `${file} ${name}` : [])));
  if (tools.length === 0) return 'No tools were found.\n';
  const header = ['Tool', 'Defined at', 'Parameters', 'Tokens', 'Known'];
  const rows = tools.map((tool) =>
    [
      tool.name ?? '(unnamed)',
      `${tool.file}:${tool.line}`,
      parametersOf(tool),
      tool.tokens === null ? '' : figure(tool.tokens),
      `${knownOf(tool)}${varying.has(`${tool.file} ${tool.name}`) ? ' (one of several versions)' : ''}`,
    ].map(safeLine),
  );
  const widths = header.map((title, i) =>
    rows.reduce((most, row) => Math.max(most, row[i]?.length ?? 0), title.length),
  );
  const line = (row: string[]): string =>
    row
      .map((cell, i) => (i === 3 ? cell.padStart(widths[i] ?? 0) : cell.padEnd(widths[i] ?? 0)))
      .join('  ')
      .trimEnd();
  const reasons = ({ unknown }: ListedTool): string[] =>
    unknown.map(({ pointer, file, line: number, reason }) =>
      safeLine(`  ${pointer || 'The definition'} is unknown because ${reason} (${file}:${number}).`),
    );
  const body = tools.flatMap((tool, i) => [line(rows[i] as string[]), ...(verbose ? reasons(tool) : [])]);

  const distinct = tools.filter(({ isVariant }) => !isVariant);
  const tokens = distinct.reduce((sum, tool) => sum + (tool.tokens ?? 0), 0);
  const hint =
    !verbose && tools.some(({ unknown }) => unknown.length > 0)
      ? ' To see why a part is unknown, add --verbose.'
      : '';
  return [
    line(header),
    ...body,
    '',
    `${count(distinct.length, 'tool')}, about ${count(tokens, 'token')}.${hint}`,
    '',
  ].join('\n');
}

/** An optional parameter has a question mark, as in TypeScript. */
function parametersOf({ definition }: ListedTool): string {
  const [properties, required] = ['properties', 'required'].map((key) =>
    valueAt(definition, ['inputSchema', key]),
  );
  const names = Object.keys(isObject(properties) ? properties : {});
  return cut(
    names.map((name) => (Array.isArray(required) && required.includes(name) ? name : `${name}?`)).join(', '),
    MAX_PARAMETERS_LENGTH,
  );
}

function knownOf({ unknown, name }: ListedTool): string {
  if (unknown.length === 0) return 'all';
  if (unknown.some(({ pointer }) => pointer === '')) return name === null ? 'nothing' : 'name only';
  return `all but ${count(unknown.length, 'part')}`;
}
