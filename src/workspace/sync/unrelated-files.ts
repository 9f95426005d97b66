import type { Inspection } from '../../core/pipeline/inspection.js';
import { isObject } from '../../core/model/json/value.js';
import type { ToolSet } from '../../core/read/read-tool-set.js';
import { mayHoldTools } from '../../core/read/sniff.js';
import { statOf } from '../files/paths.js';
import type { Project } from '../project.js';
import type { Output } from './plan.js';

/**
 * A glob may catch a file that has nothing to do with tools, which is then only a warning and adds nothing to the
 * outputs. One that may be a damaged source stays an error, and holds them back.
 */
export function withoutUnrelatedFiles(
  { manifest }: Project,
  outputs: readonly Output[],
  matched: ReadonlyMap<string, Inspection>,
): Output[] {
  const strays = new Set([...matched].filter(([, { source }]) => isUnrelated(source)).map(([path]) => path));
  for (const { path, merged, sources } of outputs) {
    const dependsOnThem =
      sources.every((source) => strays.has(source)) && (merged || (manifest.paths.has(path) && statOf(path)));
    if (dependsOnThem) for (const source of sources) strays.delete(source);
  }

  for (const [path, inspection] of matched) {
    const help = 'If it is no source, take it out with a "!" pattern under "source", or with "exclude".';
    inspection.problems = inspection.problems.map((problem) =>
      problem.rule === 'no-tools'
        ? { ...problem, help, severity: strays.has(path) ? 'warning' : 'error' }
        : problem,
    );
  }
  return outputs
    .map((output) => ({ ...output, sources: output.sources.filter((path) => !strays.has(path)) }))
    .filter(({ sources }) => sources.length > 0);
}

function isUnrelated({ parsed: { documents = [], text }, problems: [problem] }: ToolSet): boolean {
  const hasContent = documents.some((document) => isObject(document) && Object.keys(document).length > 0);
  return (
    problem?.rule === 'no-tools' &&
    hasContent &&
    !mayHoldTools(text) &&
    !/\b(tools|functions|description)["']?\s*:/.test(text)
  );
}
