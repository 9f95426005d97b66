import { basename, dirname, posix } from 'node:path';
import { languageOf } from '../../core/code/syntax/language.js';
import { groupBy, memoise } from '../../core/model/collections.js';
import type { Input } from '../../core/pipeline/types.js';
import { emptyDocument } from '../../core/model/document.js';
import { count, listOf } from '../../core/model/text.js';
import { isScript } from '../../core/read/code/entry-points.js';
import { isTestOrExternal } from '../../core/read/file-roles.js';
import { failedToolSet, toolsOf, type ToolSet } from '../../core/model/tool-set.js';
import type { CodeReading } from '../../core/read/code/read-project.js';
import type { Tool } from '../../core/model/tool.js';
import { propertiesOf } from '../../core/schema/query.js';
import type { RunContext } from '../context.js';
import type { CandidateFile } from '../discovery/find-files.js';

/** A slightly outdated copy still has a few tools that were removed from the code. */
const MIN_SHARE = 0.9;

const MAX_NAMES = 3;

/** Whether a data file that a search found only repeats tools of the project's code, as a website's data does. */
export async function isCopy(
  { code }: RunContext,
  { path, foundBy, content }: CandidateFile,
  toolSet: ToolSet,
): Promise<boolean> {
  const tools = toolsOf(toolSet);
  if (foundBy !== 'discovered' || content || !toolSet.document.isEditable || tools.length === 0) return false;
  const readings = await code.allReadings();
  const defined = definedByName(readings);
  const repeats = (mayBeUnread: boolean): boolean =>
    tools.filter((tool) =>
      defined
        .get(tool.name ?? '')
        ?.some(({ parameters }) => (parameters ? mayRepeat(tool, parameters) : mayBeUnread)),
    ).length >=
    tools.length * MIN_SHARE;
  const name = basename(path);
  // Code may load the file if it names it, or if it names its directory and has tools that could not be read.
  if (repeats(false))
    return !isInCode(name, readings) || readings.some((reading) => isWrittenByScript(name, reading));
  return repeats(true) && !isInCode(name, readings) && !isInCode(basename(dirname(path)), readings);
}

/** A provider's tool with different parameters only shares the name. In MCP's shape, it may be an old listing. */
function mayRepeat({ schema, origin }: Tool, parameters: readonly string[]): boolean {
  const own = Object.keys(propertiesOf(schema?.root ?? {}));
  const areComparable = origin.format.id !== 'mcp' && own.length > 0 && parameters.length > 0;
  return !areComparable || own.some((key) => parameters.includes(key));
}

export async function isNamedInCode({ code }: RunContext, { path }: CandidateFile): Promise<boolean> {
  return isInCode(basename(path), await code.allReadings());
}

function isInCode(name: string, readings: readonly CodeReading[]): boolean {
  return readings.some((reading) => pathStepsIn(reading).has(name));
}

const definedByName = memoise((readings: readonly CodeReading[]) =>
  groupBy(
    readings.flatMap((reading) => reading.definedTools()),
    ({ name }) => name,
  ),
);

function isWrittenByScript(name: string, { project: { host } }: CodeReading): boolean {
  return host.files
    .filter((path) => /(?:^|\/)scripts\//.test(path) && languageOf(path))
    .map((path) => host.read(path) ?? '')
    .some((text) => text.includes(name) && /write|dump/i.test(text));
}

/** The strings in the tools' code that may be paths, split at their slashes. A script writes copies, so it is skipped. */
const pathStepsIn = memoise((reading: CodeReading): Set<string> => {
  const files = [...reading.files()].filter((path) => languageOf(path) && !isScript(path));
  const texts = files.map((path) => reading.project.host.read(path) ?? '');
  const strings = texts.flatMap((text) => text.match(/(["'`])[^"'`\s]+\1|(?<=go:embed ).*/g) ?? []);
  return new Set(strings.flatMap((text) => text.split(/["'`/\\\s]/)));
});

/** Reports skipped copies with one notice for each directory, on its first file. Test data gets no notice. */
export function skippedCopies(copies: readonly Input[]): Input[] {
  const named = copies.filter(({ toolSet }) => !isTestOrExternal(toolSet.document.name));
  const byDirectory = groupBy(named, ({ toolSet }) => posix.dirname(toolSet.document.name));
  return [...byDirectory.values()].map(([first, ...others]) => {
    const { toolSet } = first as Input;
    const names = others.map((other) => other.toolSet.document.name);
    const also = names.length > 0 ? ` The same applies to ${listOf(names, 'and', MAX_NAMES)}.` : '';
    return {
      ...first,
      toolSet: failedToolSet(emptyDocument(toolSet.document.name), {
        rule: 'not-checked',
        atMost: 'notice',
        message: `This file was skipped, because it is a copy of ${count(toolsOf(toolSet).length, 'tool')} that the code defines.${also}`,
        help: 'To check a copy too, name it or add it to "include". To hide this notice, add it to "exclude".',
      }),
    };
  });
}
