// Lists every fact about a target, oldest first, for the monthly update: npm run facts -- [targets]
import { byCodeUnit, groupBy } from '../src/core/model/collections.js';
import { ALL_TARGETS, targetsNamed } from '../src/core/targets/registry.js';
import { ownFactsAbout } from '../src/report/target-guide.js';

const ids = process.argv.slice(2);
const facts = (ids.length > 0 ? targetsNamed(ids) : ALL_TARGETS)
  .flatMap((target) => ownFactsAbout(target).map((fact) => ({ ...fact, target: target.id })))
  .sort((a, b) => byCodeUnit(a.evidence.date, b.evidence.date) || byCodeUnit(a.evidence.url, b.evidence.url));

// Each source is listed once, with all the facts that cite it.
const bySource = groupBy(
  facts,
  ({ evidence: { date, grade, url } }) => `${date.padEnd(10)}  ${grade}  ${url}`,
);
const lines = [...bySource].flatMap(([source, resting]) => [
  source,
  ...resting.map(
    ({ target, subject, severity, detail }) =>
      `    ${target}, ${subject}: ${[severity, detail].filter(Boolean).join('; ')}`,
  ),
]);
// A reader such as "head" may close the pipe early.
process.stdout.on('error', () => process.exit());
console.log(lines.join('\n'));
