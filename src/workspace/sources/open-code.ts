import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Codebase, type CodeHost } from '../../core/documents/code/locate/codebase.js';
import { languageOf } from '../../core/documents/code/syntax/language.js';
import { unique } from '../../core/model/collections.js';
import { LIMITS } from '../../core/model/input-limits.js';
import { mayHoldToolsInCode } from '../../core/read/code/sniff.js';
import { loadParser } from '../code/load-parser.js';
import { Boundary } from '../files/boundary.js';
import { pathFrom, statOf } from '../files/paths.js';
import { readOptionalFile } from '../files/read-file.js';
import { findCodeFiles } from './code-files.js';
import { entriesOf } from './entries.js';
import type { RunnableSource } from './runnable.js';

/** How much code is parsed on a guess, in characters. */
const READ_AHEAD = 1_000_000;

/** What a file shows that holds only the schemas of tools. */
const SCHEMA = /z\.object\(|\(BaseModel\)/;

/**
 * The code of a source. Until `listed` is aborted, which is while the source starts, the files that seem to hold
 * tools are parsed, so that little is left to do afterwards.
 */
export async function openCode(
  runnable: RunnableSource,
  cwd: string,
  listed: AbortSignal,
): Promise<Codebase> {
  const code = new Codebase(await hostFor(runnable, cwd));
  const [own = [], others] = [code.host.groups[0]?.(), code.host.groups[1]];
  let left = READ_AHEAD;
  for (const path of own.length > 0 ? own : (others?.() ?? [])) {
    if (listed.aborted) break;
    const text = code.textAt(path) ?? '';
    const isLikely = mayHoldToolsInCode(text) || SCHEMA.test(text);
    if (text.length <= left && isLikely && code.fileAt(path)) left -= text.length;
    await setImmediate();
  }
  return code;
}

async function hostFor({ source, root }: RunnableSource, cwd: string): Promise<CodeHost> {
  const boundary = new Boundary([cwd, root]);
  const entries = entriesOf(source, root, resolve(root, source.cwd ?? '')).filter((path) =>
    boundary.resolve(path),
  );
  const files = await findCodeFiles({ root, globs: source.code, entries });
  const shown = (paths: readonly string[]): string[] => paths.map((path) => pathFrom(cwd, path));
  const own = shown(files.own);
  let others: string[] | undefined;
  const listOthers = (): string[] => (others ??= shown(files.others()));

  const parsers: CodeHost['parsers'] = {};
  const inUse = [...own, ...entries, ...(source.code || own.length === 0 ? listOthers() : [])];
  for (const language of unique(inUse.flatMap((path) => languageOf(path) ?? [])))
    parsers[language] = await loadParser(language);

  return {
    parsers,
    groups: [() => own, listOthers],
    entries: shown(files.entries),
    manifests: shown(files.manifests),
    read(path) {
      const stats = statOf(resolve(cwd, path));
      const real = stats?.isFile() && stats.size <= LIMITS.codeBytes && boundary.resolve(resolve(cwd, path));
      return real ? readOptionalFile(real) : undefined;
    },
  };
}
