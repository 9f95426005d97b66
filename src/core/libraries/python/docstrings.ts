import { words } from '../../model/text.js';

/** A docstring as libraries take it apart. */
export interface Docstring {
  /** The first run of text outside any section. */
  text: string | undefined;
  parameters: Map<string, string>;
}

export type DocstringStyle = 'google' | 'numpy' | 'sphinx';

const PARAMETER_SECTIONS = words('args arguments params parameters');
const HEADING = /^(\w[\s\w-]*):(?:\s+\S.*)?\s*$/;
const FENCE = /^ *```/;

const isBlank = (line: string | undefined): boolean => line?.trim() === '';
const indentOf = (line: string): number => line.length - line.trimStart().length;
const joined = (lines: readonly string[]): string => lines.join('\n').replace(/\n+$/, '');

/** Reads a cleaned docstring as the library Griffe does, which OpenAI Agents, Pydantic AI and fastmcp use. */
export function parseDocstring(docstring: string, style: DocstringStyle): Docstring {
  const lines = docstring.trimEnd().split('\n');
  return { google: parseGoogle, numpy: parseNumpy, sphinx: parseSphinx }[style](lines);
}

function parseGoogle(lines: readonly string[]): Docstring {
  const result: Docstring = { text: undefined, parameters: new Map() };
  let [text, isInCode] = [[] as string[], false];
  const endText = (): void => {
    if (text.some(Boolean)) result.text ??= joined(text);
    text = [];
  };
  for (let i = 0; i < lines.length; i++) {
    const [line = '', next = ''] = lines.slice(i, i + 2);
    const heading = isInCode ? undefined : HEADING.exec(line)?.[1]?.toLowerCase();
    if (FENCE.test(line)) isInCode = !isInCode;
    if (
      heading === undefined ||
      !next.startsWith(' ') ||
      isBlank(next) ||
      (i > 0 && !isBlank(lines[i - 1]))
    ) {
      text.push(line);
      continue;
    }
    endText();
    const indent = indentOf(next);
    const items: string[][] = [];
    for (
      let inner;
      (inner = lines[i + 1]) !== undefined && (isBlank(inner) || indentOf(inner) >= indent);
      i++
    ) {
      if (!isBlank(inner) && indentOf(inner) === indent) items.push([inner.slice(indent)]);
      else items.at(-1)?.push(isBlank(inner) ? '' : inner.slice(Math.min(indentOf(inner), indent * 2)));
    }
    for (const [first = '', ...others] of PARAMETER_SECTIONS.includes(heading) ? items : []) {
      const [, name, start = ''] = /^([^:]*):(.*)/.exec(first) ?? [];
      if (name !== undefined)
        result.parameters.set(name.replace(/\s*\(.*\)$/, ''), joined([start.trimStart(), ...others]));
    }
  }
  endText();
  return result;
}

function parseNumpy(lines: readonly string[]): Docstring {
  const isHeading = (i: number): boolean => !isBlank(lines[i]) && /^\s*-[-\s]*$/.test(lines[i + 1] ?? '');
  const starts = [...lines.keys()].filter(isHeading);
  const result: Docstring = { text: joined(lines.slice(0, starts[0])) || undefined, parameters: new Map() };
  for (const [n, start] of starts.entries()) {
    if (lines[start]?.toLowerCase() !== 'parameters') continue;
    for (const item of lines
      .slice(start + 2, starts[n + 1])
      .join('\n')
      .split(/\n(?=\S)/)) {
      const [first = '', ...others] = item.split('\n');
      const text = others
        .map((line) => line.slice(Math.min(indentOf(line), 4)))
        .join('\n')
        .trimEnd();
      for (const name of /^\w+(?:, \w+)*/.exec(first)?.[0].split(', ') ?? [])
        result.parameters.set(name, text);
    }
  }
  return result;
}

const SPHINX_FIELD =
  /^:(?:param|parameter|arg|argument|key|keyword|type|[ic]?var|vartype|returns?|rtype|raises?|except|exception)/;

function parseSphinx(lines: readonly string[]): Docstring {
  const parameters = new Map<string, string>();
  const text: string[] = [];
  for (const block of lines.join('\n').split(/\n(?=:)/)) {
    const [, name, description = ''] =
      /^:(?:param|parameter|arg|argument|key|keyword) (?:[^ :]+ )?([^ :]+):([^]*)/.exec(block) ?? [];
    if (name !== undefined && !parameters.has(name))
      parameters.set(name, description.replace(/\n */g, ' ').trim());
    if (!SPHINX_FIELD.test(block)) text.push(block);
  }
  return { text: text.join('\n').replace(/^\s*\n|\n\s*$/g, ''), parameters };
}
