import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { unique } from '../../model/collections.js';
import type { Json } from '../../model/json/value.js';
import { foldersAbove, joinPaths } from './paths.js';
import type { CodeHost } from './project.js';

const RELEASE = String.raw`(\d+\.\d+\.\d+(?:-[\w.]+)?)`;
const SECTIONS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];

/** The release that the nearest lock file has for a package, or else the range in the nearest package.json. */
export function npmVersionsOf(
  name: string,
  from: string,
  host: CodeHost,
  at: (path: string, ...keys: string[]) => Json | undefined,
): string | undefined {
  const folders = foldersAbove(from);
  const declared = folders
    .flatMap((folder) =>
      SECTIONS.map((section) => ({ folder, range: at(joinPaths(folder, 'package.json'), section, name) })),
    )
    .find(({ range }) => typeof range === 'string');
  const wanted = validRange((declared?.range as string | undefined) ?? null) ?? undefined;
  const escaped = name.replaceAll('.', '\\.');

  for (const [depth, folder] of folders.entries()) {
    const inside = (path: string): string => path.slice(folder.length).replace(/^\//, '');
    const read = (lock: string): string => host.read(joinPaths(folder, lock)) ?? '';
    const all = (text: string, pattern: string): string[] =>
      Array.from(text.matchAll(new RegExp(pattern, 'gm')), ([, release = '']) => release);
    const pnpm = read('pnpm-lock.yaml');
    const importer = pnpm
      .split(/^ {2}(?=\S)/m)
      .find((block) => block.startsWith(`${inside(declared?.folder ?? folder) || '.'}:`));
    const locked = [
      folders
        .slice(0, depth + 1)
        .map((each) =>
          at(
            joinPaths(folder, 'package-lock.json'),
            'packages',
            joinPaths(inside(each), 'node_modules', name),
            'version',
          ),
        )
        .filter((release) => typeof release === 'string')
        .slice(0, 1),
      all(importer ?? '', String.raw`^ +'?${escaped}'?:\s+specifier: .*\s+version: ${RELEASE}`),
      all(pnpm + read('bun.lock'), String.raw`(?:^ {2}['/]?|\[")${escaped}@${RELEASE}`),
      all(read('yarn.lock'), String.raw`^"?${escaped}@.*:\s+version:? "?${RELEASE}`),
    ]
      // A lock file that disagrees with the manifest is out of date.
      .map((releases) =>
        unique(releases).filter(
          (release) => !wanted || satisfies(release, wanted, { includePrerelease: true }),
        ),
      )
      .find((releases) => releases.length > 0);
    if (locked) return locked.map((release) => release.replace(/-.*/, '')).join(' || ');
  }
  return wanted ?? (declared && '*');
}
