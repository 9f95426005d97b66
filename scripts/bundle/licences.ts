import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unique } from '../../src/core/model/collections.js';

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
/** Apache-2.0 asks for a package's NOTICE file too. */
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;

/** How a package that is itself a bundle marks the code of each package in it. */
export const BUNDLED_REGION = /^\/\/#region .*node_modules\/((?:@[^/\n]+\/)?[^/\n]+).*\n/gm;

/** For packages that are published without their licence: a copy from each one's repository. */
const COPIES = 'scripts/bundle/licences';

function read(path: string): string {
  return readFileSync(path, 'utf8').replaceAll('\r\n', '\n').trim();
}

function noticeOf(folder: string): string {
  const { name, license } = JSON.parse(read(join(folder, 'package.json'))) as Record<string, string>;
  const shipped = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  const copy = `${COPIES}/${name}.txt`;
  if (shipped.length === 0 && !existsSync(copy))
    throw new Error(`${name} comes without its licence. Copy it from the package's repository to ${copy}.`);
  const files = shipped.length > 0 ? shipped.sort().map((file) => join(folder, file)) : [copy];
  return [name, license, ...files.map(read)].join('\n');
}

/** The folder of the package that a module belongs to, and those of the packages that were bundled into it. */
function packagesIn(module: string): string[] {
  const folder = PACKAGE_FOLDER.exec(module)?.[0];
  if (folder === undefined) return [];
  const regions = existsSync(module) ? read(module).matchAll(BUNDLED_REGION) : [];
  return [folder, ...Array.from(regions, ([, name = '']) => join('node_modules', name))];
}

/** The notice of every package that one of the modules belongs to. */
export function licencesOf(modules: readonly string[]): string {
  const folders = unique(modules.flatMap(packagesIn));
  return `${unique(folders.map(noticeOf)).sort().join('\n\n')}\n`;
}
