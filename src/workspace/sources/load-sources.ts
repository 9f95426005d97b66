import type { Config } from '../../core/config/config.js';
import type { SourceRange } from '../../core/model/source-file.js';
import type { Input } from '../../core/pipeline/types.js';
import { findingOptionsFor } from '../context.js';
import { pathFrom } from '../files/paths.js';
import type { Project } from '../project.js';
import { configuredSources, mayRun, type RunnableSource } from './runnable.js';
import { notRun, toolSetFromSource } from './source-tool-set.js';

/**
 * Runs sources concurrently, and returns a pipeline input for each, by its `path`. A source that fails, or that the
 * options do not allow to run, has no tools and a diagnostic that says so.
 */
export async function loadSources(
  project: Project,
  sources: readonly RunnableSource[] = configuredSources(project),
): Promise<Map<string, Input>> {
  const { options, settings, config, home } = project;
  const waiting = new Set(sources.filter((each) => mayRun(each, project)));
  const tellProgress = (): void => options.onWaiting?.([...waiting].map(({ source }) => source.name));

  async function load(runnable: RunnableSource): Promise<[string, Input]> {
    const { source, path, index } = runnable;
    const from = options.from ?? settings?.from(pathFrom(home, path));
    // On the command line a source has no name of its own.
    const serverName =
      options.serverName ?? (index === undefined ? settings?.serverName(pathFrom(home, path)) : source.name);
    const entry = index === undefined ? undefined : configRangeOf(config, index);
    const toolSet =
      entry && !mayRun(runnable, project)
        ? notRun(runnable, entry)
        : await toolSetFromSource(runnable, { cwd: options.cwd, entry, from }).finally(() => {
            waiting.delete(runnable);
            tellProgress();
          });
    return [path, { ...findingOptionsFor(project, path), toolSet, from, serverName, isReadOnly: true }];
  }

  tellProgress();
  const loading = sources.map(load);
  // None may be left running when another throws.
  await Promise.allSettled(loading);
  return new Map(await Promise.all(loading));
}

/** The range of a source in the config. Findings show that line, so parts that may contain a secret are blanked. */
function configRangeOf({ document, sources = [] }: Config, index: number): SourceRange | undefined {
  const [range] = document?.locate([[0, 'sources', index, 'name']]) ?? [];
  if (!range) return undefined;
  const { file, span } = range;
  const start = file.text.lastIndexOf('\n', span.start) + 1;
  const end = `${file.text}\n`.indexOf('\n', span.end);
  const line = file.text.slice(start, end);
  const hasOtherKeys = /[{,]/.test(line);
  if (!hasOtherKeys || !sources.some(({ env, headers }) => env ?? headers)) return range;
  const blanked = file.text
    .slice(span.start, span.end)
    .padStart(span.end - start)
    .padEnd(end - start);
  return {
    file: { name: file.name, text: file.text.slice(0, start) + blanked + file.text.slice(end) },
    span,
  };
}
