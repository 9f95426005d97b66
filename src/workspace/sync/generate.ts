import { objectFrom, type Json } from '../../core/model/json/value.js';
import { wasWritten } from '../../core/model/report.js';
import { runPipeline } from '../../core/pipeline/pipeline.js';
import type { Input, OutputResult } from '../../core/pipeline/types.js';
import type { RunContext } from '../context.js';
import { catalogFiles, requestCatalog } from './catalogs.js';
import { storeCopies } from './git-copies.js';
import { reconcile } from './reconcile.js';
import { isCatalog, type ExpectedFile, type Output, type Plan } from './plan.js';
import { reportUntrackedSources } from './unstaged.js';
import { VaryingSources } from './varying-sources.js';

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
  const varying = new VaryingSources(context, sources);
  const files: ExpectedFile[] = [];
  for (const [i, output] of planned.entries())
    for (const file of filesOf(output, outputs[i] as OutputResult))
      files.push(await varying.settle(file, output.sources));
  const documents = catalogFiles(catalogs, results).map((file) => varying.settleCatalogs(file));
  await reconcile(context, plan, files, await Promise.all(documents));

  const { options, home, show } = context.project;
  const written = new Set(context.report.generated.filter(wasWritten).map(({ path }) => path));
  storeCopies(
    home,
    files.map(({ path }) => path).filter((path) => written.has(show(path))),
  );
  if (options.failOnChange && written.size === 0) await reportUntrackedSources(context, all, sources);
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
