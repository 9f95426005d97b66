import type { Target } from '../../core/targets/target.js';
import { describeEvidence } from '../../report/describe-fact.js';
import { describeTarget, factsAbout } from '../../report/target-guide.js';

export function targetExplanation(target: Target, bold: (text: string) => string): string[] {
  return [
    `${bold(target.id)}: ${describeTarget(target)}`,
    '',
    bold('Its limits, and the evidence'),
    ...factsAbout(target).flatMap(({ subject, severity, detail, evidence }) => [
      severity ? `  ${subject}: ${severity}${detail && ` (${detail})`}` : `  ${subject}: ${detail}`,
      `    ${describeEvidence(evidence)}: ${evidence.url}`,
    ]),
    '',
    'What is wrong for every target is not listed. For a rule, run "tooldef explain RULE".',
  ];
}
