// Lists every fact about a target, oldest first, for the monthly update: npm run facts -- [targets]
import { byCodeUnit, groupBy } from '../src/core/model/collections.js';
import { TARGETS, targetsNamed } from '../src/core/targets/registry.js';
import { ownFactsAbout } from '../src/report/target-guide.js';

const ids = process.argv.slice(2);
const facts = (ids.length > 0 ? targetsNamed(ids) : TARGETS)
  .flatMap((target) => ownFactsAbout(target).map((fact) => ({ ...fact, target: target.id })))
  .sort((a, b) => byCodeUnit(a.evidence.date, b.evidence.date) || byCodeUnit(a.evidence.url, b.evidence.url));

// A source is read once, for all the facts that rest on it.
const bySource = groupBy(
  facts,
  ({ evidence: { date, grade, url } }) => `${date.padEnd(10)}  ${grade}  ${url}`,
);
for (const [source, resting] of bySource) {
  console.log(source);
  for (const { target, subject, severity, detail } of resting)
    console.log(`    ${target}, ${subject}: ${[severity, detail].filter(Boolean).join('; ')}`);
}
