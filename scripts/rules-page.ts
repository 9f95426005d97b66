import { RULE_GROUPS } from '../src/core/rules/registry.js';
import type { Rule } from '../src/core/rules/rule.js';
import { describeEvidence } from '../src/report/describe-fact.js';
import { exampleFiles, removedFiles, type ShownFile } from '../src/report/example-files.js';
import { describeBehaviour, enforcementsOf } from '../src/report/rule-guide.js';

const INTRODUCTION = `# Rules

<!-- Generated from src/core/rules by \`npm run generate\`. Do not edit. -->

An **error** is broken in itself, or a provider is documented or observed to refuse it. A **warning** is disputed,
depends on the model, or is accepted but harmful. A **notice** is advice. [Configuration](configuration.md) shows how
to change a severity or suppress a finding, and \`tooldef explain RULE\` prints a rule's entry.

Evidence is **documented** by the provider, **observed** in a public report of the API's response, or **unconfirmed**,
which is never an error. The date is that of the report where it is known, and otherwise that of the last check. No
provider's API was called to confirm any of it. A \`:strict\` target also has the limits of its plain format.
`;

export function rulesPage(): string {
  const groups = Object.entries(RULE_GROUPS);
  const contents = groups.map(
    ([title, rules]) => `- **${title}:** ${rules.map(({ id }) => `[${id}](#${id})`).join(', ')}`,
  );
  const sections = groups.flatMap(([title, rules]) => [`## ${title}`, ...rules.map(entry)]);
  return `${[INTRODUCTION.trimEnd(), contents.join('\n'), ...sections].join('\n\n')}\n`;
}

function entry(rule: Rule): string {
  const { args, bad, good } = rule.example();
  const rows = enforcementsOf(rule).map(
    ({ who, severity, detail, evidence }) =>
      `| ${who} | ${severity} | ${detail} | [${describeEvidence(evidence)}](${evidence.url}) |`,
  );
  const block =
    (verdict: string) =>
    ({ name, text }: ShownFile): string =>
      `${verdict} \`${name}\`:\n\n\`\`\`${name.endsWith('.json') ? 'jsonc' : 'yaml'}\n${text}\n\`\`\``;
  return [
    `### ${rule.id}`,
    `${prose(rule.summary)} ${prose(rule.why)}`,
    describeBehaviour(rule),
    ...(rows.length > 0
      ? [['| Who | Severity | What | Evidence |', '| --- | --- | --- | --- |', ...rows].join('\n')]
      : []),
    `<details><summary>Example: <code>tooldef ${args.join(' ')}</code></summary>`,
    ...exampleFiles(bad).map(block('Reported,')),
    ...exampleFiles(good, bad).map(block('Correct,')),
    ...removedFiles(bad, good).map((name) => `Once corrected, \`${name}\` is gone.`),
    '</details>',
  ].join('\n\n');
}

/** Markdown would read the dollar signs of two keywords as a formula. */
function prose(text: string): string {
  return text.replaceAll('$', '\\$');
}
