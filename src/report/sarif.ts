import { unique } from '../core/model/collections.js';
import type { Finding } from '../core/model/finding.js';
import type { Report } from '../core/model/report.js';
import type { Severity } from '../core/model/severity.js';
import type { Position } from '../core/model/source-file.js';
import { figure } from '../core/model/text.js';
import { VERSION } from '../core/model/version.js';
import { ruleNamed } from '../core/rules/registry.js';
import { clip, encodePath, errorsFirst, repositoryPath, type RepositoryOptions } from './annotation.js';
import { detailLines } from './finding-details.js';
import { safeJson } from './safe-text.js';

// Code scanning rejects a file that exceeds either limit.
const MAX_RESULTS = 25_000;
const MAX_DESCRIPTION_LENGTH = 1024;

const LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', notice: 'note' };

/** A commit of a repository, which is given by its URL. */
export interface Revision {
  repository: string;
  commit: string;
}

export interface SarifOptions extends RepositoryOptions {
  /** The commit that the paths and lines refer to. */
  revision?: Revision;
}

function withoutPlaceholders(text: string): string {
  return text.replace(/[{}]/g, '$&$&');
}

/** The limit applies to the escaped text, and truncation must not split a doubled brace. */
function description(text: string): string {
  const braces = withoutPlaceholders(text).length - text.length;
  return withoutPlaceholders(clip(text, MAX_DESCRIPTION_LENGTH - braces));
}

function describeRule(id: string): object {
  const { summary, why } = ruleNamed(id) ?? { summary: id, why: id };
  return {
    id,
    shortDescription: { text: description(summary) },
    fullDescription: { text: description(why) },
    help: {
      text: `${withoutPlaceholders(why)}\n\nRun \`tooldef explain ${id}\` for the evidence and an example.`,
    },
  };
}

/** Even in a plain-text message SARIF reads `{0}` as a placeholder (3.11.5) and `[text](target)` as a link (3.11.6). */
function literal(message: string): string {
  const text = withoutPlaceholders(message);
  return text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text;
}

function physicalLocation(place: Position & { file: string }, root: string | undefined): object {
  const { file, line, column, endLine, endColumn } = place;
  return {
    artifactLocation: { uri: encodePath(repositoryPath(file, root)) },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  };
}

function describeFinding(finding: Finding, ruleIndex: number, root?: string): object {
  const { related, ...withoutRelated } = finding;
  return {
    ruleId: finding.rule,
    ruleIndex,
    level: LEVELS[finding.severity],
    message: { text: literal([finding.message, ...detailLines(withoutRelated)].join('\n')) },
    locations: [{ physicalLocation: physicalLocation(finding, root) }],
    relatedLocations: related?.map((place, i) => ({
      id: i + 1,
      physicalLocation: physicalLocation(place, root),
      message: { text: literal(place.message) },
    })),
    // Code scanning uses only a line hash, which the upload-sarif action adds next to this.
    partialFingerprints: { 'tooldef/v1': finding.fingerprint },
    properties: { pointer: finding.pointer, tool: finding.tool, targets: finding.targets },
  };
}

function noteOmitted(total: number): object {
  const text = `Only the most severe ${figure(MAX_RESULTS)} of ${figure(total)} findings are listed: code scanning accepts no more.`;
  return { executionSuccessful: true, toolExecutionNotifications: [{ level: 'warning', message: { text } }] };
}

/** `--format sarif`: SARIF 2.1.0, within the limits of GitHub code scanning. */
export function sarifReport(report: Report, { root, revision }: SarifOptions = {}): string {
  const total = report.findings.length;
  const findings = total > MAX_RESULTS ? errorsFirst(report.findings).slice(0, MAX_RESULTS) : report.findings;
  const rules = unique(findings.map(({ rule }) => rule)).sort();
  const run = {
    tool: { driver: { name: 'tooldef', semanticVersion: VERSION, rules: rules.map(describeRule) } },
    ...(revision && {
      versionControlProvenance: [{ repositoryUri: revision.repository, revisionId: revision.commit }],
    }),
    // SARIF's default omits a lone carriage return, which ends a line in YAML and in editors.
    newlineSequences: ['\r\n', '\n', '\r'],
    columnKind: 'utf16CodeUnits',
    results: findings.map((finding) => describeFinding(finding, rules.indexOf(finding.rule), root)),
    ...(total > MAX_RESULTS && { invocations: [noteOmitted(total)] }),
  };
  const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
  return `${safeJson(JSON.stringify(log, null, 2))}\n`;
}
