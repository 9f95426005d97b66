import { UserError } from '../../core/model/errors.js';
import { RULE_IDS } from '../../core/model/rule-id.js';
import { unknownName } from '../../core/model/unknown-name.js';
import { RULE_GROUPS, ruleNamed } from '../../core/rules/registry.js';
import type { Rule } from '../../core/rules/rule.js';
import { ALL_TARGETS, TARGET_AND_GROUP_IDS, targetsNamed } from '../../core/targets/registry.js';
import type { Target } from '../../core/targets/target.js';
import { coloursFor } from '../../report/colours.js';
import { describeEvidence } from '../../report/describe-fact.js';
import { exampleFiles, removedFiles, type ShownFile } from '../../report/example-files.js';
import { describeBehaviour, enforcementsOf } from '../../report/rule-guide.js';
import { describeTarget, factsAbout } from '../../report/target-guide.js';
import { parseArguments } from '../arguments.js';
import type { Io } from '../io.js';

export function explain(args: string[], io: Io): number {
  const [id, ...others] = parseArguments('explain', args, {}).positionals;
  if (others.length > 0)
    throw new UserError('explain takes one rule or target, or no argument to list them all.');
  const { bold } = coloursFor(io.out);
  io.out.write(`${(id === undefined ? listing(bold) : linesAbout(id, bold)).join('\n')}\n`);
  return 0;
}

type Style = (text: string) => string;

function linesAbout(id: string, bold: Style): string[] {
  const rule = ruleNamed(id);
  if (rule) return explanation(rule, bold);
  if (TARGET_AND_GROUP_IDS.includes(id))
    return targetsNamed([id]).flatMap((target, i) => [
      ...(i > 0 ? [''] : []),
      ...targetExplanation(target, bold),
    ]);
  const fault = unknownName('rule or target', id, [...RULE_IDS, ...TARGET_AND_GROUP_IDS]);
  throw new UserError(`${fault} "tooldef explain" lists them all.`);
}

function listing(bold: Style): string[] {
  const width = Math.max(...RULE_IDS.map((id) => id.length));
  return [
    ...Object.entries(RULE_GROUPS).flatMap(([title, rules]) => [
      bold(title),
      ...rules.map(({ id, summary }) => `  ${id.padEnd(width)}  ${summary}`),
      '',
    ]),
    bold('Targets'),
    ...ALL_TARGETS.map(({ id, title }) => `  ${id.padEnd(width)}  ${title}`),
    '',
    'For the reasons, the evidence and an example, run "tooldef explain RULE".',
    'For the limits of a target, run "tooldef explain TARGET".',
  ];
}

function explanation(rule: Rule, bold: Style): string[] {
  const { args, bad, good } = rule.example();
  const enforcements = enforcementsOf(rule).flatMap(({ who, severity, detail, evidence }) => [
    `  ${who}: ${severity}${detail && ` (${detail})`}`,
    `    ${describeEvidence(evidence)}: ${evidence.url}`,
  ]);
  const shown = (files: ShownFile[]): string[] =>
    files.flatMap(({ name, text }) => [`  ${name}:`, text.replace(/^/gm, '    ')]);
  return [
    `${bold(rule.id)}: ${rule.summary}`,
    '',
    rule.why,
    describeBehaviour(rule),
    '',
    bold('Who enforces it, and the evidence'),
    ...(enforcements.length > 0 ? enforcements : ['  tooldef itself; no provider is involved.']),
    '',
    `${bold('Before')}, as "tooldef ${args.join(' ')}" reports it`,
    ...shown(exampleFiles(bad)),
    '',
    bold('After'),
    ...shown(exampleFiles(good, bad)),
    ...removedFiles(bad, good).map((name) => `  ${name} is deleted.`),
    '',
    `To turn it off, put "rules: { ${rule.id}: off }" in the config, or "# tooldef-ignore: ${rule.id}" on the line in YAML.`,
  ];
}

function targetExplanation(target: Target, bold: (text: string) => string): string[] {
  return [
    `${bold(target.id)}: ${describeTarget(target)}`,
    '',
    bold('Its limits, and the evidence'),
    ...factsAbout(target).flatMap(({ subject, severity, detail, evidence }) => [
      severity ? `  ${subject}: ${severity}${detail && ` (${detail})`}` : `  ${subject}: ${detail}`,
      `    ${describeEvidence(evidence)}: ${evidence.url}`,
    ]),
    '',
    'Rules that apply to every target are not listed. For a rule, run "tooldef explain RULE".',
  ];
}
