import { readAndRun, RELEASES } from './random.js';

test.each(RELEASES)('many random schemas in $module $version have no wrong part', async (release) => {
  for (const seed of [3, 4]) {
    const { wrong, whole } = await readAndRun(release, { hasUnknowns: seed === 4, seed, count: 300 });
    expect(wrong).toEqual([]);
    expect(whole).toBeGreaterThan(0.4);
  }
});
