import { readAndRun, RELEASES } from './random.js';

describe.each(RELEASES)('random schemas in $module $version', (release) => {
  test('are read as they run', async () => {
    const { wrong, whole } = await readAndRun(release, { hasUnknowns: false, seed: 1, count: 40 });
    expect(wrong).toEqual([]);
    expect(whole).toBeGreaterThan(0.7);
  });

  test('have no wrong part when some arguments are unknown', async () => {
    const { wrong, whole } = await readAndRun(release, { hasUnknowns: true, seed: 2, count: 40 });
    expect(wrong).toEqual([]);
    expect(whole).toBeGreaterThan(0.3);
  });
});
