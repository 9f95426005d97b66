// Findings have paths relative to the working directory. GitHub needs the paths and lines of a commit.
import { withPaths, type Finding } from '../core/model/finding.js';
import { pathFrom, statOf } from '../workspace/files/paths.js';
import type { Api } from './api.js';
import { committedLine } from './committed-lines.js';
import { onHeadLines } from './head-lines.js';
import type { Subject } from './subject.js';

function onCommittedLines(finding: Finding, { checkouts }: Subject): Finding | undefined {
  const place = checkouts.placeOf(finding.file);
  const line = committedLine(place, finding.line);
  if (line === undefined) return undefined;
  const endLine = committedLine(place, finding.endLine);
  return { ...finding, line, ...(endLine ? { endLine } : { endLine: line, endColumn: finding.column }) };
}

function fromRoot(finding: Finding, { checkout, checkouts }: Subject): Finding {
  return withPaths(finding, (file) => pathFrom(checkout.root, checkouts.placeOf(file).absolute));
}

/** The findings that the reviewed commit has a line for, with that commit's paths and lines. */
export async function asAnnotations(
  findings: readonly Finding[],
  subject: Subject,
  api?: Api,
): Promise<Finding[]> {
  const { checkout, checkouts, commit } = subject;
  if (!commit) return [];
  const inCommit = findings.filter(({ file, line }) => {
    const place = checkouts.placeOf(file);
    const exists = statOf(place.absolute, { followLinks: false }) !== undefined;
    return place.checkout === checkout && exists && committedLine(place, line) !== undefined;
  });
  const moved = commit.merged
    ? await onHeadLines(inCommit, subject, commit.sha, api)
    : inCommit.flatMap((finding) => onCommittedLines(finding, subject) ?? []);
  return moved.map((finding) => fromRoot(finding, subject));
}

function atStartOfFile(finding: Finding): Finding {
  const message = `${finding.message} (This is about line ${finding.line} after an earlier step changed the file.)`;
  return { ...finding, line: 1, column: 1, endLine: 1, endColumn: 1, message };
}

/**
 * Every finding, because omitting a result closes its alert. Paths are relative to the root of the checkout, so a file
 * of a submodule or of another checkout is never confused with one of the same name.
 */
export function asSarifResults(findings: readonly Finding[], subject: Subject): Finding[] {
  return findings.map((finding) => {
    const { checkout, path } = subject.checkouts.placeOf(finding.file);
    if (checkout.stateOf(path) !== 'changed') return fromRoot(finding, subject);
    return fromRoot(onCommittedLines(finding, subject) ?? atStartOfFile(finding), subject);
  });
}
