import { append, unique } from '../model/collections.js';
import type { Diagnostic } from '../model/diagnostic.js';
import { writtenPath, type Document, type Location } from '../model/document.js';
import type { Finding } from '../model/finding.js';
import { documentPointer } from '../model/json/path.js';
import type { Severity } from '../model/severity.js';
import { mergeAdditions } from './additions.js';
import { adviceOf } from './advice.js';
import { IgnoreComments, mayHaveIgnoreComments } from './comments.js';
import { fingerprinter } from './fingerprint.js';
import { groupByCause, type DiagnosticGroup } from './group.js';
import { locateAll, type Place } from './locate.js';
import { severityOf, type SettingOf } from './severity.js';
import { wordingOf } from './wording.js';

export interface FindingOptions {
  settingOf?: SettingOf | undefined;
  /** The document's name in fingerprints, where its shown name depends on the working directory. */
  id?: string | undefined;
  /** Only a run that checks everything can tell that an ignore comment is not needed. */
  reportsUnusedComments?: boolean | undefined;
}

export interface Findings {
  documentId: string;
  findings: Finding[];
  /** For a finding that several tools share, the fingerprint that it has in each of them. */
  fingerprints: Map<Finding, string[]>;
  /** How many the config or a comment turned off. */
  suppressed: number;
  /** The diagnostics that are errors after the config and the comments. */
  errors: Set<Diagnostic>;
  warnings: Set<Diagnostic>;
  /** The findings that can be fixed, each with the diagnostic that has the fix. */
  fixes: { finding: Finding; diagnostic: Diagnostic }[];
}

/** Turns the diagnostics of one document into its findings: rated, grouped, located and sifted by comments. */
export function toFindings(
  document: Document,
  diagnostics: readonly Diagnostic[],
  options: FindingOptions = {},
): Findings {
  const result: Findings = {
    documentId: options.id ?? document.name,
    findings: [],
    fingerprints: new Map(),
    suppressed: 0,
    errors: new Set(),
    warnings: new Set(),
    fixes: [],
  };
  const comments = new IgnoreComments();
  if (diagnostics.length > 0) addFindings(result, diagnostics, comments, options);
  const unused = options.reportsUnusedComments ? comments.unusedIn(document) : [];
  if (unused.length > 0) addFindings(result, unused, comments, options);
  return result;
}

function addFindings(
  result: Findings,
  diagnostics: readonly Diagnostic[],
  comments: IgnoreComments,
  { settingOf }: FindingOptions,
): void {
  const isConfigured = ({ rule, tool }: Diagnostic): boolean => settingOf?.(rule, tool?.name) !== undefined;
  const [on, off] = [new Map<Diagnostic, Severity>(), new Map<Diagnostic, Severity>()];
  for (const diagnostic of diagnostics) {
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
  for (const diagnostic of alsoCommented) comments.suppress(diagnostic.rule, placeOf(diagnostic));

  const fingerprintOf = fingerprinter(result.documentId);
  const shown = new Map<string, Finding>();
  for (const group of groups) {
    const { primary, members } = group;
    if (comments.suppress(primary.rule, placeOf(primary))) {
      result.suppressed++;
      continue;
    }
    for (const [diagnostic, severity] of members)
      if (severity !== 'notice') result[`${severity}s`].add(diagnostic);
    const advice = adviceOf(group);
    const fixing = advice.fix && advice;
    const finding = findingFor(group, placeOf, fixing !== undefined, fingerprintOf(primary));
    if (fixing) result.fixes.push({ finding, diagnostic: fixing });

    // Tools that share a YAML anchor or a definition share its mistakes, which are written once.
    const { file, line, column, rule, message, pointer } = finding;
    const identity = `${file}:${line}:${column} ${rule} ${message} ${placeOf(primary).isApproximate ? pointer : ''}`;
    const first = shown.get(identity);
    if (first) addTwin(result, first, finding.fingerprint);
    else {
      shown.set(identity, finding);
      result.findings.push(finding);
    }
  }
}

/** The finding takes the least of its fingerprints, which does not depend on the order of the tools. */
function addTwin({ fingerprints }: Findings, finding: Finding, fingerprint: string): void {
  if (!fingerprints.has(finding)) fingerprints.set(finding, [finding.fingerprint]);
  append(fingerprints, finding, fingerprint);
  if (fingerprint < finding.fingerprint) finding.fingerprint = fingerprint;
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
