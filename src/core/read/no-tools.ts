import { FORMAT_IDS } from '../formats/registry.js';
import { valueAt } from '../model/json/path.js';
import type { Diagnostic } from '../model/diagnostic.js';
import { listOfChoices } from '../model/unknown-name.js';
import type { CandidateList } from './containers.js';
import { markedFormat, otherKind } from './detect.js';

/** What to say about a named file in which no tool could be read. */
export function whyNoTools(file: string, candidates: readonly CandidateList[]): Diagnostic {
  const entries = candidates.flatMap((list) => list.entries);
  const isManifest = candidates.some(({ namesOnly }) => namesOnly);
  const unmarked = entries.find(
    (entry) =>
      !otherKind(entry, markedFormat(entry)) &&
      ['name', 'description'].every((key) => typeof valueAt(entry.value, [key]) === 'string'),
  );
  if (unmarked && !isManifest) {
    return {
      rule: 'unknown-format',
      severity: 'error',
      file,
      at: unmarked.path,
      problem:
        'The format cannot be detected: no tool here has a schema under "inputSchema", "input_schema", "parameters", "function" or "toolSpec".',
      help: `If these are tools, name their format with --from: ${listOfChoices(FORMAT_IDS, 'or')}.`,
    };
  }
  return {
    rule: 'no-tools',
    severity: 'error',
    file,
    at: [0],
    problem: isManifest
      ? 'No tool definitions: this is an MCP bundle manifest, which lists tools without their schemas.'
      : 'No tool definitions were found; built-in tools do not count.',
    help: isManifest
      ? undefined
      : 'Expected one tool, a list of tools, or an object with "tools", "functions", "result.tools", "toolConfig.tools" or "functionDeclarations".',
  };
}
