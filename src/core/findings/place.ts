import { groupBy, unique } from '../model/collections.js';
import { documentPointer, existingPart } from '../model/json/path.js';
import { Lines } from '../model/lines.js';
import { FILE_START, type ParsedText } from '../model/document.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { Finding } from '../model/report.js';
import type { Cause } from './merge.js';
import { messageFor } from './message.js';

export interface Placed {
  cause: Cause;
  finding: Finding;
}

/** Finds where each cause is written, reading the text once for all of them. */
export async function place(
  file: string,
  parsed: ParsedText,
  lines: Lines,
  causes: readonly Cause[],
  elsewhere?: ReadonlyMap<Diagnostic, string>,
): Promise<Placed[]> {
  const leads = causes.map(({ lead }) => lead.problem);
  const paths = leads.map(({ at }) => (parsed.documents ? existingPart(parsed.documents, at) : at));
  const spans = leads.every(({ span }) => span) ? [] : await parsed.locate(paths);
  const related = elsewhere ?? (await relatedPlaces(leads, new Map([[file, parsed]])));

  return causes.map((cause, i) => {
    const { problem } = cause.lead;
    const position = lines.position(problem.span ?? spans[i] ?? FILE_START);
    const finding: Finding = {
      rule: problem.rule,
      severity: cause.severity,
      message: messageFor(cause, related.get(problem)),
      file,
      ...position,
      pointer: documentPointer(paths[i] ?? []),
      tool: problem.tool?.name ?? null,
      targets: unique(cause.members.flatMap((member) => member.problem.target ?? [])),
      fixable: fixingProblem(cause) !== undefined,
      excerpt: parsed.text === '' ? undefined : lines.excerpt(position),
    };
    return { cause, finding };
  });
}

export function fixingProblem({ lead, members }: Cause): Diagnostic | undefined {
  return members.find(({ problem }) => problem.fix && problem.rule === lead.problem.rule)?.problem;
}

/** The sentence that points to each problem's related place. Each file's text is read once for all of them. */
export async function relatedPlaces(
  problems: readonly Diagnostic[],
  files: ReadonlyMap<string, ParsedText>,
): Promise<Map<Diagnostic, string>> {
  const sentences = new Map<Diagnostic, string>();
  const links = problems.flatMap((problem) => (problem.related ? [{ problem, ...problem.related }] : []));
  for (const [other, group] of groupBy(links, (link) => link.file)) {
    const parsed = files.get(other);
    if (!parsed) continue;
    const lines = new Lines(parsed.text);
    const spans = await parsed.locate(group.map(({ at }) => at));
    group.forEach(({ problem, lead }, i) => {
      const line = lines.lineOf(spans[i]?.start ?? 0);
      sentences.set(
        problem,
        other === problem.file ? `${lead} on line ${line}.` : `${lead} at ${other}:${line}.`,
      );
    });
  }
  return sentences;
}
