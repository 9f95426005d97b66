import { isObject, own, type Json } from './value.js';

/** The keys and indexes that lead to a value. In a source file, the first step is the document's index. */
export type Path = readonly (string | number)[];

export function toPointer(path: Path): string {
  let pointer = '';
  for (const step of path)
    pointer += `/${String(step).replace(/[~/]/g, (mark) => (mark === '~' ? '~0' : '~1'))}`;
  return pointer;
}

export function fromPointer(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** The pointer that users see: from the root of the document, without the document's index. */
export function documentPointer(path: Path): string {
  return toPointer(path.slice(1));
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, i) => step === path[i]);
}

export function valueAt(root: Json | undefined, path: Path): Json | undefined {
  let value = root;
  for (const step of path) {
    if (Array.isArray(value)) value = /^\d+$/.test(String(step)) ? value[Number(step)] : undefined;
    else if (isObject(value)) value = own(value, String(step));
    else return undefined;
  }
  return value;
}

/** The longest prefix of a path that leads to a value. */
export function existingPart(root: Json, path: Path): Path {
  let value: Json | undefined = root;
  const missing = path.findIndex((step) => (value = valueAt(value, [step])) === undefined);
  return missing < 0 ? path : path.slice(0, missing);
}
