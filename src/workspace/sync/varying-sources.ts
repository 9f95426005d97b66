import { setTimeout as delay } from 'node:timers/promises';
import {
  computedDifferences,
  isAmong,
  isTodaysDate,
  type ChangedValue,
} from '../../core/diff/computed-values.js';
import { unique } from '../../core/model/collections.js';
import { sameJson } from '../../core/model/json/value.js';
import { quoteAll } from '../../core/model/text.js';
import type { Input } from '../../core/pipeline/types.js';
import { reportOnFile, type RunContext } from '../context.js';
import { configuredSources, type RunnableSource } from '../sources/runnable.js';
import { existingAt } from './existing.js';
import type { ExpectedFile } from './plan.js';

/** Long enough for a clock that counts whole seconds to advance. */
const PAUSE_MS = 1000;

/** Keeps the outputs of a program that lists its tools in another order, or with another default, on each run. */
export class VaryingSources {
  private readonly varying = new Map<string, Promise<ChangedValue[]>>();

  constructor(
    private readonly context: RunContext,
    private readonly inputs: ReadonlyMap<string, Input>,
  ) {}

  /** The file with the value that it already holds, if it differs only in what varies between runs. */
  async settle(file: ExpectedFile, sourcePaths: readonly string[]): Promise<ExpectedFile> {
    const { project } = this.context;
    const programs = configuredSources(project).filter(({ path }) => sourcePaths.includes(path));
    const mayKeep = programs.length > 0 && project.manifest.paths.has(file.path) && !project.options.force;
    if (!mayKeep || file.value === undefined) return file;
    const existing = await existingAt(file.path);
    const stored = existing.kind === 'file' && !existing.isAltered ? existing.value : undefined;
    if (stored === undefined || sameJson(stored, file.value)) return file;

    const differences = computedDifferences(stored, file.value);
    if (!differences) return file;
    const unexplained = differences.filter((each) => !isTodaysDate(each, Date.now()));
    if (unexplained.length > 0) {
      const varying = (await Promise.all(programs.map((each) => this.varyingIn(each)))).flat();
      if (!unexplained.every((each) => isAmong(varying, each))) return file;
    }
    this.report(file, differences);
    return { ...file, value: stored };
  }

  /** Runs a source a second time, at most once, to see which of its values change. */
  private varyingIn(source: RunnableSource): Promise<ChangedValue[]> {
    const compare = async (): Promise<ChangedValue[]> => {
      await delay(PAUSE_MS);
      const { loadSources } = await import('../sources/load-sources.js');
      const again = await loadSources(this.context.project, [source]);
      const [first, second] = [this.inputs, again].map(
        (all) => all.get(source.path)?.toolSet.document.values,
      );
      return (first && second && computedDifferences(first.flat(), second.flat())) ?? [];
    };
    const result = this.varying.get(source.path) ?? compare();
    this.varying.set(source.path, result);
    return result;
  }

  private report({ path }: ExpectedFile, differences: readonly ChangedValue[]): void {
    const keys = unique(differences.map(({ key }) => key));
    const difference = keys.length > 0 ? `values of ${quoteAll(keys)} that change between runs` : 'order';
    reportOnFile(this.context, path, {
      rule: 'source-varies',
      message: `This file counts as up to date: its source differs from it only in ${difference}.`,
      help: 'List the same tools in the same order on every run. "tooldef sync --run --force" writes the current list.',
    });
  }
}
