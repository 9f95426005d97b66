import { PARSERS } from '../core/documents/parsers.js';
import { RuleSet } from '../core/lint/rule-set.js';
import { unique } from '../core/model/collections.js';
import { SEVERITIES, type Setting } from '../core/model/severity.js';
import { lintInput } from '../core/pipeline/pipeline.js';
import { ReportBuilder } from '../core/pipeline/report-builder.js';
import { RULES } from '../core/rules/registry.js';
import { publicReport, type PublicReport } from '../report/json.js';
import { INPUT_READERS, readInput, type InputOptions, type ToolsInput } from './input.js';
import { flag, listOf, oneOf, optional, readOptions, target, type Reader } from './options.js';

export interface LintOptions extends InputOptions {
  /** Also check whether each of these would accept the tools. */
  targets?: readonly string[] | undefined;
  /** Adapt the tools for those targets first. */
  adapt?: boolean | undefined;
  /** A severity, or "off", by the id of a rule. */
  rules?: Readonly<Record<string, Setting>> | undefined;
}

/** Checks tools, and returns what `tooldef check --format json` prints. */
export function lint(input: ToolsInput, options?: LintOptions): PublicReport {
  const {
    targets = [],
    adapt,
    rules,
    ...settings
  } = readOptions(options, {
    ...INPUT_READERS,
    targets: optional(listOf(target)),
    adapt: flag,
    rules: ruleSettings,
  });
  const optedIn = Object.keys(rules).filter((rule) => (rules[rule] ?? 'off') !== 'off');
  const report = new ReportBuilder();
  report.addResult(
    lintInput(
      { ...readInput(input, PARSERS, settings), settingOf: (rule) => rules[rule] },
      { rules: new RuleSet(optedIn), targets: unique(targets), adapt },
    ),
  );
  return publicReport(report.finish());
}

const ruleSettings: Reader<Record<string, Setting | undefined>> = (value) => {
  const setting = optional(oneOf<Setting>(['off', ...SEVERITIES]));
  return readOptions(value, Object.fromEntries(RULES.map(({ id }) => [id, setting])), 'rule');
};
