import { RuleSet } from '../core/lint/rule-set.js';
import { SEVERITIES, type Setting } from '../core/model/severity.js';
import { Coverage } from '../core/pipeline/coverage.js';
import { lintInput } from '../core/pipeline/pipeline.js';
import { ReportBuilder } from '../core/pipeline/report-builder.js';
import type { Input } from '../core/pipeline/types.js';
import { RULES } from '../core/rules/registry.js';
import { TARGET_GROUPS } from '../core/targets/registry.js';
import { publicReport, type PublicReport } from '../report/json.js';
import { INPUT_READERS, readInput, type InputOptions } from './input.js';
import { flag, oneOf, optional, readOptions, targets, text, type Reader } from './options.js';
import type { ToolsInput } from './value.js';

export interface LintOptions extends InputOptions {
  /** Also check whether each of these would accept the tools. For an MCP server's code, the default is "mcp-clients". */
  targets?: readonly string[] | undefined;
  /** Adapt the tools for those targets first. */
  adapt?: boolean | undefined;
  /** A severity, or "off", by the id of a rule. */
  rules?: Readonly<Record<string, Setting>> | undefined;
  /** The MCP server's name, which some clients put before the names of its tools. */
  serverName?: string | undefined;
}

/** Checks tools, and returns what `tooldef check --format json` prints. */
export function lint(input: ToolsInput, options?: LintOptions): PublicReport {
  const settings = readOptions(options, {
    ...INPUT_READERS,
    targets,
    adapt: flag,
    rules: ruleSettings,
    serverName: optional(text),
  });
  const { rules, serverName } = settings;
  const optedIn = Object.keys(rules).filter((rule) => (rules[rule] ?? 'off') !== 'off');
  const report = new ReportBuilder();
  const read: Input = { ...readInput(input, settings), serverName, settingOf: (rule) => rules[rule] };
  report.addResult(
    lintInput(read, {
      rules: new RuleSet(optedIn),
      targets: settings.targets,
      serverTargets: TARGET_GROUPS.get('mcp-clients'),
      adapt: settings.adapt,
    }),
  );
  const coverage = new Coverage();
  coverage.add(read.toolSet, read);
  const uncovered = coverage.findings({ checked: report.summary.tools });
  if (uncovered) report.addFindings(uncovered);
  return publicReport(report.finish());
}

const ruleSettings: Reader<Record<string, Setting | undefined>> = (value) => {
  const setting = optional(oneOf<Setting>(['off', ...SEVERITIES]));
  return readOptions(value, Object.fromEntries(RULES.map(({ id }) => [id, setting])), 'rule');
};
