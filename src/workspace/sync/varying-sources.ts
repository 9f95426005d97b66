import { setTimeout as delay } from 'node:timers/promises';
import {
  computedDifferences,
  isAmong,
  isTodaysDate,
  type ChangedValue,
} from '../../core/diff/computed-values.js';
import { byCodeUnit } from '../../core/model/collections.js';
import { sameJson, type Json } from '../../core/model/json/value.js';
import type { Input } from '../../core/pipeline/types.js';
import type { CatalogUpdate } from '../../core/write/catalog/catalog.js';
import { reportOnFile, type RunContext } from '../context.js';
import { configuredSources, type RunnableSource } from '../sources/runnable.js';
import { pendingUpdates, type CatalogFile } from './catalogs.js';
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

  /** The file with the value that it already contains, if it differs only in what varies between runs. */
  async settle(file: ExpectedFile, sourcePaths: readonly string[]): Promise<ExpectedFile> {
    const programs = this.programsAmong(sourcePaths);
    const isOwn = this.context.project.manifest.paths.has(file.path);
    if (programs.length === 0 || !isOwn || file.value === undefined) return file;
    const existing = await existingAt(file.path);
    const stored = existing.kind === 'file' && !existing.isAltered ? existing.value : undefined;
    if (stored === undefined || sameJson(stored, file.value)) return file;
    return (await this.explains(file.path, programs, stored, file.value)) ? { ...file, value: stored } : file;
  }

  /** The same for the lists of tools in a document, which are compared line by line. */
  async settleCatalogs(file: CatalogFile): Promise<CatalogFile> {
    const asValue = ({ entries, text: whole }: CatalogUpdate['found']): Json =>
      [...entries, ['', whole] as const].map(([name, text]) => ({
        name,
        lines: text
          .trim()
          .split('\n')
          .sort(byCodeUnit)
          .map((description) => ({ description })),
      }));
    const catalogs: CatalogFile['catalogs'] = [];
    for (const catalog of file.catalogs) {
      const programs = this.programsAmong(catalog.sources);
      const [update] = programs.length > 0 ? pendingUpdates({ ...file, catalogs: [catalog] }) : [];
      const isSettled =
        update !== undefined &&
        (await this.explains(file.path, programs, asValue(update.found), asValue(update.wanted)));
      catalogs.push({ ...catalog, isSettled });
    }
    return { ...file, catalogs };
  }

  /** None with `--force`, which asks for the current list. */
  private programsAmong(sourcePaths: readonly string[]): RunnableSource[] {
    const { project } = this.context;
    return project.options.force
      ? []
      : configuredSources(project).filter(({ path }) => sourcePaths.includes(path));
  }

  /** Whether every difference is one that varies between runs. If so, that is reported. */
  private async explains(
    path: string,
    programs: readonly RunnableSource[],
    stored: Json,
    listed: Json,
  ): Promise<boolean> {
    const differences = computedDifferences(stored, listed);
    if (!differences) return false;
    const unexplained = differences.filter((each) => !isTodaysDate(each, Date.now()));
    if (unexplained.length > 0) {
      const varying = (await Promise.all(programs.map((each) => this.varyingIn(each)))).flat();
      if (!unexplained.every((each) => isAmong(varying, each))) return false;
    }
    this.report(path, differences);
    return true;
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

  private report(path: string, differences: readonly ChangedValue[]): void {
    const difference = differences.length > 0 ? 'values that change between runs' : 'order';
    reportOnFile(this.context, path, {
      rule: 'source-varies',
      message: `This file counts as up to date: its source differs from it only in ${difference}.`,
      help: 'List the same tools in the same order on every run. "tooldef sync --run --force" writes the current list.',
    });
  }
}
