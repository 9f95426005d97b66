import { languageOf } from '../../core/code/syntax/language.js';
import { UserError } from '../../core/model/errors.js';
import { isObject } from '../../core/model/json/value.js';
import type { ToolSet } from '../../core/model/tool-set.js';
import type { Input } from '../../core/pipeline/types.js';
import { mayHoldToolsInCode } from '../../core/read/code/sniff.js';
import { mayHoldTools } from '../../core/read/sniff.js';
import { statOf } from '../files/paths.js';
import type { Project } from '../project.js';
import { definitionFiles } from './definition-files.js';
import type { Catalog, Output } from './plan.js';

/**
 * A glob may match a file that has nothing to do with tools. That is only a warning, and adds nothing to the outputs. A
 * file of shared definitions gets no warning. A file that may be a damaged source stays an error, and blocks the
 * outputs.
 */
export function withoutUnrelatedFiles(
  { manifest, show }: Project,
  planned: readonly (Output | Catalog)[],
  inputs: ReadonlyMap<string, Input>,
  literal: ReadonlySet<string>,
): (Output | Catalog)[] {
  // Code without tools gives no input.
  const outputs = planned.map((output) => ({
    ...output,
    sources: output.sources.filter((path) => inputs.has(path)),
  }));
  const empty = outputs.find(({ merged, sources }) => merged && sources.length === 0);
  if (empty)
    throw new UserError(
      `No tools were found in the sources of ${show(empty.path)}. "tooldef list" shows where the tools of this project are.`,
    );
  const matched = [...inputs].filter(([path]) => !literal.has(path));
  const definitions = definitionFiles(inputs);
  const unrelated = new Set(
    matched
      .filter(([path, { toolSet }]) => definitions.has(path) || isUnrelated(toolSet))
      .map(([path]) => path),
  );
  for (const { path, merged, sources } of outputs) {
    const dependsOnThem =
      sources.every((source) => unrelated.has(source)) &&
      (merged || (manifest.paths.has(path) && statOf(path)));
    if (dependsOnThem) for (const source of sources) unrelated.delete(source);
  }

  for (const [path, { toolSet }] of matched) {
    if (definitions.has(path) && unrelated.has(path)) toolSet.diagnostics = [];
    const help = 'If it is not a source, exclude it with a "!" pattern under "source", or with "exclude".';
    toolSet.diagnostics = toolSet.diagnostics.map((each) =>
      each.rule === 'no-tools'
        ? { ...each, help, atMost: unrelated.has(path) ? 'warning' : undefined }
        : each,
    );
  }
  return outputs
    .map((output) => ({ ...output, sources: output.sources.filter((path) => !unrelated.has(path)) }))
    .filter(({ sources }) => sources.length > 0);
}

function isUnrelated({
  document: {
    name,
    values = [],
    file: { text },
  },
  diagnostics: [first],
}: ToolSet): boolean {
  if (languageOf(name)) return first?.rule === 'no-tools' && !mayHoldToolsInCode(text, name);
  const hasContent = values.some((value) => isObject(value) && Object.keys(value).length > 0);
  return (
    first?.rule === 'no-tools' &&
    hasContent &&
    !mayHoldTools(text) &&
    !/\b(tools|functions|description)["']?\s*:/.test(text)
  );
}
