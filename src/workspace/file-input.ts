import { resolve } from 'node:path';
import { decode } from '../core/documents/decode.js';
import type { FindingOptions } from '../core/findings/types.js';
import { emptyDocument } from '../core/model/document.js';
import { failedToolSet } from '../core/model/tool-set.js';
import type { Input } from '../core/pipeline/types.js';
import { isCodeFile } from '../core/read/code/sniff.js';
import { isTestCode } from '../core/read/file-roles.js';
import { isProjectCode } from './code/code-files.js';
import { findingOptionsFor, type RunContext } from './context.js';
import { pathFrom, realOrSame } from './files/paths.js';
import { reasonOf } from './files/read-file.js';
import type { CandidateFile } from './discovery/find-files.js';
import { outputNamesFor } from './discovery/generated-files.js';
import { loadToolSet } from './load.js';

/**
 * Reads a file into an input of the pipeline, and fixes it if that is asked for. Undefined for a file that has
 * nothing to do with tools. `exact` is for a file that will be converted.
 */
export async function inputFromFile(
  context: RunContext,
  candidate: CandidateFile,
  exact: boolean,
): Promise<Input | undefined> {
  const { path, foundBy, unreadable, mayBeTest, content: piped } = candidate;
  const { project, generated, code } = context;
  if (candidate.isOnlyDependency || (!exact && code.isWithoutTools(candidate))) return undefined;
  const { options, settings, home } = project;
  const name = project.show(path);
  const findingOptions = findingOptionsFor(project, path);
  const failed = ({ severity, ...wording }: NonNullable<CandidateFile['unreadable']>): Input => ({
    ...findingOptions,
    toolSet: failedToolSet(emptyDocument(name), { rule: 'unreadable-file', ...wording, atMost: severity }),
  });
  if (unreadable) return failed(unreadable);

  let bytes: Uint8Array;
  try {
    bytes = piped ?? context.read(path);
  } catch (error) {
    return failed({
      message: `This file cannot be read: ${reasonOf(error)}.`,
      severity: foundBy === 'named' ? 'error' : 'warning',
    });
  }

  if (mayBeTest && foundBy !== 'named' && isTestCode(decode(bytes).text)) return undefined;

  const from = options.from ?? settings?.from(pathFrom(home, path));
  // A fix may copy a number, and must not round it. Code is never fixed.
  const fixes = options.fix && !isCodeFile(path);
  const readOptions = {
    foundBy,
    from: from?.format,
    at: settings?.at(pathFrom(home, path)),
    exact: exact || fixes,
  };
  const written = isProjectCode(candidate)
    ? await code.toolSetOf(candidate, decode(bytes), readOptions)
    : await loadToolSet(name, bytes, readOptions);
  if (!written || (foundBy !== 'named' && generated.isListed(path))) return undefined;

  // A source is checked as it is converted. Any other file is sent as it is, including its references.
  const mayBeSource = settings?.mayBeSource(pathFrom(home, path)) ?? false;
  const bundle = exact || mayBeSource ? await context.bundlerFor(written) : undefined;
  const toolSet = bundle?.(written) ?? written;
  const optionsOf = (shared: string): FindingOptions =>
    findingOptionsFor(project, resolve(options.cwd, shared));

  const isOutput = !mayBeSource && outputNamesFor(project, path).length > 0;
  const isReadOnly =
    piped !== undefined || isOutput || (foundBy === 'named' && generated.isListed(realOrSame(path)));
  const serverName = options.serverName ?? settings?.serverName(pathFrom(home, path));
  const input = { toolSet, from, serverName, isReadOnly, optionsOf, ...findingOptions };
  if (!fixes) return input;
  return (await import('./fix-file.js')).fixFile(context, path, { bytes, input }, readOptions, bundle);
}
