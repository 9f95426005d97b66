import { severityOf } from '../findings/severity.js';
import { affectedTools, type Diagnostic } from '../model/diagnostic.js';
import type { ToolVerdict, ToolVerdicts } from '../model/report.js';
import { toolsOf } from '../model/tool-set.js';
import type { Origin, Tool } from '../model/tool.js';
import { ruleOf } from '../rules/registry.js';
import { targetNamed } from '../targets/registry.js';
import { reactionToBrokenField } from './broken-fields.js';
import type { LintResult, Verdicts } from './types.js';

const BEST_TO_WORST: readonly ToolVerdict[] = ['accepted', 'lossy', 'warned', 'lost', 'refused'];

/** The worst verdict of each tool with each target. One that has none is accepted. */
export class VerdictTable implements Verdicts {
  private readonly verdicts = new Map<Origin, Map<string, ToolVerdict>>();

  /** Takes all the results of one run of the pipeline, because an output can put the tools of several in one request. */
  addAll(results: Iterable<LintResult>): void {
    const failed = new Map<readonly Tool[], { target: string; verdict: ToolVerdict }>();
    for (const { diagnostics, errors, warnings, notes } of results) {
      for (const [target, { notConverted, changes }] of notes)
        for (const { tool, lossy } of [...notConverted, ...changes])
          if (lossy) this.add(tool, target, 'lossy');
      for (const { rule, tool, target = '' } of diagnostics)
        if (rule === 'adapt-fallback') this.add(tool, target, 'lossy');

      for (const diagnostic of [...warnings, ...errors]) {
        const { rule, tool, target, sentWith } = diagnostic;
        const isError = errors.has(diagnostic);
        if (isError && target === undefined && ruleOf(rule).scope === 'read')
          for (const id of notes.keys())
            if (!reactionToBrokenField(diagnostic, targetNamed(id))) this.add(tool, id, 'refused');
        if (target === undefined) continue;
        // The config can make a warning fail the run, but that does not make the target refuse the tool.
        const isRefused = isError && severityOf(diagnostic) === 'error';
        for (const each of affectedTools(diagnostic))
          this.add(each, target, isRefused ? 'refused' : 'warned');
        if (sentWith && failsWholeList(diagnostic, target) && failed.get(sentWith)?.verdict !== 'lost')
          failed.set(sentWith, { target, verdict: isRefused ? 'lost' : 'warned' });
      }
    }
    for (const [tools, { target, verdict }] of failed)
      for (const { origin } of tools) this.add(origin, target, verdict);
  }

  get isEmpty(): boolean {
    return this.verdicts.size === 0;
  }

  of(tool: Origin, target: string): ToolVerdict {
    return this.verdicts.get(tool)?.get(target) ?? 'accepted';
  }

  private add(tool: Origin | undefined, target: string, verdict: ToolVerdict): void {
    if (!tool || BEST_TO_WORST.indexOf(verdict) <= BEST_TO_WORST.indexOf(this.of(tool, target))) return;
    this.verdicts.set(tool, (this.verdicts.get(tool) ?? new Map<string, ToolVerdict>()).set(target, verdict));
  }
}

/** A client's fact says what is lost. A provider that refuses one tool refuses the whole request. */
function failsWholeList(diagnostic: Diagnostic, target: string): boolean {
  const fact = diagnostic.refusal?.fact;
  if (fact?.effect) return fact.effect === 'server' || fact.effect === 'request';
  if (targetNamed(target).format.id === 'mcp') return false;
  return severityOf(diagnostic) === 'error' && !fact?.verb;
}

/** The verdict of each tool as it is written, and with each target that it was checked against. */
export function verdictsOf({ toolSet, errors, notes, verdicts }: LintResult): ToolVerdicts[] {
  const invalid = new Set([...errors].filter(({ target }) => target === undefined).flatMap(affectedTools));
  const origins = toolsOf(toolSet).map(({ origin }) => origin);
  const variants = origins.filter(({ isVariant }) => isVariant);
  return origins
    .filter(({ isVariant }) => !isVariant)
    .map((origin) => {
      // A tool whose schema depends on a condition has the verdict of its worst version.
      const versions = [origin, ...variants.filter(({ name }) => name === origin.name)];
      const worst = (id: string): ToolVerdict =>
        BEST_TO_WORST.findLast((verdict) => versions.some((each) => verdicts.of(each, id) === verdict)) ??
        'accepted';
      return {
        file: toolSet.document.name,
        tool: origin.name ?? '(no name)',
        format: origin.format.id,
        valid: !versions.some((each) => invalid.has(each)),
        targets: Object.fromEntries([...notes.keys()].map((id) => [id, worst(id)])),
      };
    });
}
