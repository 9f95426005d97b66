import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { project, ROOT } from '../../support/project.js';
import { goMod } from './support.js';

// Each list is what the fixture gave when it was compiled with the releases that the list names.
const FIXTURES = join(ROOT, 'fixtures/code/go');
const CASES = readdirSync(FIXTURES).flatMap((name) =>
  readdirSync(join(FIXTURES, name, 'listed')).map((list) => [name, list]),
);

test.each(CASES)('reads %s as %s has it', async (name, list) => {
  const expected = JSON.parse(readFileSync(join(FIXTURES, name, 'listed', list), 'utf8'));
  const { folder, json } = project({ 'go.mod': goMod(expected.require) });
  cpSync(join(FIXTURES, name), folder, { recursive: true, filter: (path) => !path.endsWith('listed') });
  const { tools } = await json('list');
  expect(tools.flatMap(({ unknown }: { unknown: string[] }) => unknown)).toEqual([]);
  const byName = (all: { name: string }[]) => Object.fromEntries(all.map((tool) => [tool.name, tool]));
  expect(byName(tools.map(({ definition }: { definition: object }) => definition))).toEqual(
    byName(expected.tools),
  );
});
