import { unique } from '../core/model/collections.js';
import type { Finding, Report, Severity } from '../core/model/report.js';
import { ruleNamed } from '../core/rules/registry.js';
import { VERSION } from '../core/model/version.js';
import { figure } from '../core/model/text.js';
import { clip, encodePath, errorsFirst, repositoryPath, type RepositoryOptions } from './annotation.js';
import { safeJson } from './safe-text.js';

// Code scanning refuses a file that passes either limit.
const MOST_RESULTS = 25_000;
const LONGEST_DESCRIPTION = 1024;

const LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', notice: 'note' };

function describeRule(id: string): object {
  const { summary, why } = ruleNamed(id) ?? { summary: id, why: id };
  return {
    id,
    shortDescription: { text: clip(summary, LONGEST_DESCRIPTION) },
    fullDescription: { text: clip(why, LONGEST_DESCRIPTION) },
    help: { text: `${why}\n\nRun \`tooldef explain ${id}\` for the evidence and an example.` },
  };
}

/** Even in a plain-text message SARIF reads `[text](target)` as a link. */
function withoutLinks(message: string): string {
  return message.includes('](') ? message.replace(/[\\[\]]/g, '\\$&') : message;
}

// No fingerprints: the upload-sarif action computes the one kind that code scanning uses.
function describeFinding(finding: Finding, ruleIndex: number, root?: string): object {
  const { line, column, endLine, endColumn } = finding;
  return {
    ruleId: finding.rule,
    ruleIndex,
    level: LEVELS[finding.severity],
    message: { text: withoutLinks(finding.message) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: encodePath(repositoryPath(finding.file, root)) },
          region: { startLine: line, startColumn: column, endLine, endColumn },
        },
      },
    ],
    properties: { pointer: finding.pointer, tool: finding.tool, targets: finding.targets },
  };
}

function noteLeftOut(total: number): object {
  const text = `Only the gravest ${figure(MOST_RESULTS)} of ${figure(total)} findings are listed: code scanning takes no more.`;
  return { executionSuccessful: true, toolExecutionNotifications: [{ level: 'warning', message: { text } }] };
}

/** `--format sarif`: SARIF 2.1.0, within the limits of GitHub code scanning. */
export function sarifReport(report: Report, { root }: RepositoryOptions = {}): string {
  const total = report.findings.length;
  const findings =
    total > MOST_RESULTS ? errorsFirst(report.findings).slice(0, MOST_RESULTS) : report.findings;
  const rules = unique(findings.map(({ rule }) => rule)).sort();
  const run = {
    tool: { driver: { name: 'tooldef', semanticVersion: VERSION, rules: rules.map(describeRule) } },
    columnKind: 'utf16CodeUnits',
    results: findings.map((finding) => describeFinding(finding, rules.indexOf(finding.rule), root)),
    ...(total > MOST_RESULTS && { invocations: [noteLeftOut(total)] }),
  };
  const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
  return `${safeJson(JSON.stringify(log, null, 2))}\n`;
}
