import { Lines } from '../model/lines.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { ToolSet } from '../read/read-tool-set.js';
import type { Finding } from '../model/report.js';
import { ruleNamed } from '../rules/registry.js';
import type { Setting } from '../rules/rule.js';
import { ignoreCommentsIn, lookUpByLine, mayHaveIgnoreComments, unusedComment } from './comments.js';
import { mergeByCause, type Rated } from './merge.js';
import { fixingProblem, place } from './place.js';

/** What the config says about a rule for one file and tool. Undefined leaves the rule's own severity. */
export type SettingOf = (rule: string, tool: string | undefined) => Setting | undefined;

export interface Judgement {
  findings: Finding[];
  suppressed: number;
  /** The problems that are errors after config and comments. */
  errors: Set<Diagnostic>;
  /** The findings that can be fixed, each with the problem that has the fix. */
  fixes: { finding: Finding; problem: Diagnostic }[];
}

export interface JudgeOptions {
  settingOf?: SettingOf | undefined;
  /** Where problems point to other files, what `relatedPlaces` makes of them. */
  related?: ReadonlyMap<Diagnostic, string>;
  /** Only a run that checks everything can tell that a comment is not needed. */
  reportsUnusedComments?: boolean;
}

/** Turns the problems of one file into its findings: rated by the config, merged, placed, and sifted by comments. */
export async function judge(
  { file, parsed }: Pick<ToolSet, 'file' | 'parsed'>,
  problems: readonly Diagnostic[],
  options: JudgeOptions = {},
): Promise<Judgement> {
  const judgement: Judgement = { findings: [], suppressed: 0, errors: new Set(), fixes: [] };
  if (problems.length === 0 && !mayHaveIgnoreComments(parsed)) return judgement;
  const lines = new Lines(parsed.text);
  const comments = ignoreCommentsIn(parsed, lines);
  const commentsAt = lookUpByLine(comments);
  const unused = new Set(comments);
  const shown = new Set<string>();

  async function take(batch: readonly Diagnostic[]): Promise<void> {
    const { on, off } = rate(batch, options.settingOf);
    const silenced = mergeByCause(off);
    const causes = mergeByCause(on);
    judgement.suppressed += silenced.length;
    // What the config turns off is placed only to see whether a comment names it too.
    const placed = await place(
      file,
      parsed,
      lines,
      comments.length > 0 ? [...causes, ...silenced] : causes,
      options.related,
    );
    placed.forEach(({ cause, finding }, i) => {
      const matching = commentsAt(finding.rule, finding.line);
      for (const comment of matching) unused.delete(comment);
      if (i >= causes.length) return;
      if (matching.length > 0) return void judgement.suppressed++;
      for (const { problem, severity } of cause.members)
        if (severity === 'error') judgement.errors.add(problem);
      const fixing = fixingProblem(cause);
      if (fixing) judgement.fixes.push({ finding, problem: fixing });
      // Tools that share a YAML anchor share its mistakes, which are written once.
      const identity = `${finding.line}:${finding.column} ${finding.rule} ${finding.message}`;
      if (!shown.has(identity)) judgement.findings.push(finding);
      shown.add(identity);
    });
  }

  await take(problems);
  if (options.reportsUnusedComments && unused.size > 0)
    await take([...unused].map((comment) => unusedComment(file, comment)));
  return judgement;
}

function rate(
  problems: readonly Diagnostic[],
  settingOf: SettingOf | undefined,
): { on: Rated[]; off: Rated[] } {
  const rated: { on: Rated[]; off: Rated[] } = { on: [], off: [] };
  for (const problem of problems) {
    const setting = settingOf?.(problem.rule, problem.tool?.name);
    const isOffByDefault = ruleNamed(problem.rule)?.severity === 'off';
    if (setting === 'off') rated.off.push({ problem, severity: problem.severity, isConfigured: false });
    else if (setting || !isOffByDefault) {
      rated.on.push({ problem, severity: setting ?? problem.severity, isConfigured: setting !== undefined });
    }
  }
  return rated;
}
