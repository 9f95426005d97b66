import { toJsonText } from '../core/model/json/text.js';
import { isObject, sameJson, type Json } from '../core/model/json/value.js';
import type { ExampleFiles } from '../core/rules/example.js';
import { cut, figure } from '../core/model/text.js';
import { safeLine } from './safe-text.js';

export interface ShownFile {
  name: string;
  text: string;
}

const WIDTH = 100;
const MAX_ITEMS = 6;
const MAX_TEXT_LENGTH = 90;

/** The files of an example, with long lists and texts cut. Of the correct one, only what differs. */
export function exampleFiles(files: ExampleFiles, before: ExampleFiles = {}): ShownFile[] {
  return Object.entries(files)
    .filter(([name, content]) => !sameJson(content, before[name]))
    .map(([name, content]) => ({
      name,
      text: typeof content === 'string' ? cutLines(content) : laidOut(content, ''),
    }));
}

function cutLines(text: string): string {
  const lines = text.trimEnd().split('\n');
  return lines.map((line) => cut(safeLine(line), WIDTH)).join('\n');
}

function laidOut(value: Json, margin: string, lead = ''): string {
  if (typeof value === 'string') return JSON.stringify(cut(value, MAX_TEXT_LENGTH));
  const flat = toJsonText(value, '');
  const isList = Array.isArray(value);
  if (!(isList || isObject(value)) || margin.length + lead.length + flat.length <= WIDTH) return flat;
  const inner = `${margin}  `;
  const members = isList
    ? (value.length > MAX_ITEMS ? value.slice(0, 1) : value).map((item) => laidOut(item, inner))
    : Object.entries(value).map(([key, item]) => `"${key}": ${laidOut(item, inner, `"${key}": ,`)}`);
  if (isList && value.length > MAX_ITEMS) members.push(`// … ${figure(value.length - 1)} more`);
  return `${isList ? '[' : '{'}\n${inner}${members.join(`,\n${inner}`)}\n${margin}${isList ? ']' : '}'}`;
}

export function removedFiles(bad: ExampleFiles, good: ExampleFiles): string[] {
  return Object.keys(bad).filter((name) => !(name in good));
}
