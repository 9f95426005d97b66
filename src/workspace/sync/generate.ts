import { objectFrom, type Json } from '../../core/model/json/value.js';
import { runPipeline } from '../../core/pipeline/pipeline.js';
import type { Input, OutputResult } from '../../core/pipeline/types.js';
import type { RunContext } from '../context.js';
import { catalogFiles, requestCatalog } from './catalogs.js';
import { reconcile } from './reconcile.js';
import { isCatalog, type ExpectedFile, type Output, type Plan } from './plan.js';

/** Runs the pipeline for the sources and their outputs, and then compares or writes the files. */
export async function generate(
  context: RunContext,
  plan: Plan,
  sources: ReadonlyMap<string, Input>,
): Promise<void> {
  const all = plan.outputsOf(sources);
  const planned = all.filter((output): output is Output => !isCatalog(output));
  const catalogs = all.filter(isCatalog).map((catalog) => requestCatalog(catalog, sources));
  const requests = planned.map((output) => ({
    ...output,
    inputs: output.sources.flatMap((path) => sources.get(path) ?? []),
  }));
  const { results, outputs } = runPipeline([...sources.values()], requests, context.pipeline);
  for (const result of results.values()) context.report.addResult(result);
  await reconcile(
    context,
    plan,
    planned.flatMap((output, i) => filesOf(output, outputs[i] as OutputResult)),
    catalogFiles(catalogs, results),
  );
}

/** An output, and the map of its renamed tools if that is asked for. */
function filesOf(
  { path, namesPath, target, sources }: Output,
  { request, status, value, tools }: OutputResult,
): ExpectedFile[] {
  const file = (at: string, content: Json): ExpectedFile => ({
    path: at,
    target,
    value: status === 'accepted' ? content : undefined,
    source: { path: sources[0] ?? at, document: request.inputs[0]?.toolSet.document },
  });
  const renamed = tools.filter(({ name, origin }) => name !== origin.name);
  const names = objectFrom(renamed.map(({ name = '', origin }) => [name, origin.name]));
  return [file(path, value), ...(namesPath ? [file(namesPath, names)] : [])];
}
