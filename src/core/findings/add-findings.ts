import { append, unique } from '../model/collections.js';
import { affectedTools, type Diagnostic } from '../model/diagnostic.js';
import { writtenPath, type Location } from '../model/document.js';
import type { Finding } from '../model/finding.js';
import { documentPointer } from '../model/json/path.js';
import type { Severity } from '../model/severity.js';
import { mergeAdditions } from './additions.js';
import { adviceOf } from './advice.js';
import { mayHaveIgnoreComments, type IgnoreComments } from './ignore-comments.js';
import { fingerprinter } from './fingerprint.js';
import { groupByCause, type DiagnosticGroup } from './group.js';
import { locateAll, type Place } from './positions.js';
import { severityOf } from './severity.js';
import type { FindingOptions, Findings } from './types.js';
import { wordingOf } from './wording.js';

/**
 * Turns diagnostics into findings (severity, grouping, location and wording), and adds those that no comment
 * suppresses.
 */
export function addFindings(
  result: Findings,
  diagnostics: readonly Diagnostic[],
  comments: IgnoreComments,
  { settingOf }: FindingOptions,
): void {
  const isConfigured = ({ rule, tool }: Diagnostic): boolean => settingOf?.(rule, tool?.name) !== undefined;
  const [on, off] = [new Map<Diagnostic, Severity>(), new Map<Diagnostic, Severity>()];
  for (const reported of diagnostics) {
    const diagnostic = reported.otherTools ? withoutSuppressedTools(reported, settingOf) : reported;
    const severity = severityOf(diagnostic, settingOf);
    if (severity !== 'off') on.set(diagnostic, severity);
    else if (isConfigured(diagnostic)) off.set(diagnostic, 'notice');
  }
  const groups = mergeAdditions(groupByCause(on, isConfigured));
  const turnedOff = groupByCause(off, isConfigured).map(({ primary }) => primary);
  result.suppressed += turnedOff.length;

  // What the config turns off is located only to see whether a comment names it too.
  const alsoCommented = turnedOff.filter(({ document }) => mayHaveIgnoreComments(document.file));
  const primaries = groups.map(({ primary }) => primary);
  const placeOf = locateAll([
    ...primaries,
    ...primaries.flatMap(({ related = [] }) => related),
    ...alsoCommented,
  ]);
  const isCommentedOut = (diagnostic: Diagnostic): boolean =>
    [diagnostic.rule, diagnostic.formerRule].some(
      (rule) => rule && comments.suppress(rule, placeOf(diagnostic)),
    );
  alsoCommented.forEach(isCommentedOut);

  const fingerprintOf = fingerprinter();
  const shown = new Map<string, Finding>();
  for (const group of groups) {
    const { primary, members } = group;
    if (isCommentedOut(primary)) {
      result.suppressed++;
      continue;
    }
    for (const [diagnostic, severity] of members)
      if (severity !== 'notice') result[`${severity}s`].add(diagnostic);
    const advice = adviceOf(group);
    const fixing = advice.fix && advice;
    const fingerprintIn = fingerprintOf(primary);
    const finding = findingFor(group, placeOf, fixing !== undefined, fingerprintIn(result.documentId));
    if (fixing) result.fixes.push({ finding, diagnostic: fixing });

    // Tools that share a YAML anchor or a definition share its mistakes, which are written once.
    const { file, line, column, rule, message, pointer } = finding;
    const identity = `${file}:${line}:${column} ${rule} ${message} ${placeOf(primary).isApproximate ? pointer : ''}`;
    const first = shown.get(identity) ?? finding;
    if (first === finding) {
      shown.set(identity, finding);
      result.findings.push(finding);
    }
    // The smallest fingerprint does not depend on the order of the tools.
    if (finding.fingerprint < first.fingerprint) first.fingerprint = finding.fingerprint;
    for (const tool of toolNamesIn(group)) append(result.occurrences, first, { tool, fingerprintIn });
  }
  for (const finding of shown.values()) {
    const tools = unique(result.occurrences.get(finding)?.flatMap(({ tool }) => tool ?? []) ?? []);
    if (tools.length > 1) finding.tools = tools;
  }
}

/** Turning a rule off for one tool must not hide the other tools that its diagnostic covers. */
function withoutSuppressedTools(diagnostic: Diagnostic, settingOf: FindingOptions['settingOf']): Diagnostic {
  const all = affectedTools(diagnostic);
  const [tool, ...otherTools] = all.filter(({ name }) => settingOf?.(diagnostic.rule, name) !== 'off');
  if (!tool || otherTools.length === all.length - 1) return diagnostic;
  return {
    ...diagnostic,
    ...(tool !== diagnostic.tool && tool.document === diagnostic.document && { at: tool.path }),
    tool,
    otherTools,
    message: diagnostic.messageFor?.([tool, ...otherTools]) ?? diagnostic.message,
  };
}

/** A single null for a finding about a file, or about a list as a whole. */
function toolNamesIn({ primary, members }: DiagnosticGroup): (string | null)[] {
  if (primary.isAboutList && !primary.otherTools) return [null];
  const names = unique([...members.keys()].flatMap(affectedTools).map(({ name }) => name ?? null));
  return names.length > 0 ? names : [null];
}

function findingFor(
  group: DiagnosticGroup,
  placeOf: (location: Location) => Place,
  fixable: boolean,
  fingerprint: string,
): Finding {
  const { primary, members, severity } = group;
  const { file, position, lines } = placeOf(primary);
  const { source } = primary.document;
  const related = primary.related?.map((location) => {
    const place = placeOf(location);
    return { file: place.file.name, ...place.position, message: location.message };
  });
  return {
    rule: primary.rule,
    severity,
    ...wordingOf(group, placeOf(primary)),
    file: file.name,
    ...position,
    pointer: documentPointer(writtenPath(primary)),
    tool: primary.tool?.name ?? null,
    ...(source !== undefined && { source }),
    targets: unique([...members.keys()].flatMap(({ target }) => target ?? [])),
    fixable,
    ...(related && { related }),
    fingerprint,
    ...(file.text !== '' && { excerpt: lines.excerpt(position) }),
  };
}
