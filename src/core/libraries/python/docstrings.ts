import { cleanDocstring } from '../../code/languages/python/strings.js';
import { words } from '../../model/text.js';

/** A docstring as libraries parse it. */
export interface Docstring {
  /** The first block of text outside any section. */
  text: string | undefined;
  parameters: Map<string, string>;
  /** The section "Returns", in Google's style. */
  returns?: string;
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
    const start = i + 1;
    for (
      let inner;
      (inner = lines[i + 1]) !== undefined && (isBlank(inner) || indentOf(inner) >= indent);
      i++
    ) {
      if (!isBlank(inner) && indentOf(inner) === indent) items.push([inner.slice(indent)]);
      else items.at(-1)?.push(isBlank(inner) ? '' : inner.slice(Math.min(indentOf(inner), indent * 2)));
    }
    if (heading === 'returns')
      result.returns ??= joined(lines.slice(start, i + 1).map((one) => one.slice(indent)));
    for (const [first = '', ...others] of PARAMETER_SECTIONS.includes(heading) ? items : []) {
      const [, name, opening = ''] = /^([^:]*):(.*)/.exec(first) ?? [];
      if (name !== undefined)
        result.parameters.set(name.replace(/\s*\(.*\)$/, ''), joined([opening.trimStart(), ...others]));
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

const STYLE_MARKS: readonly [DocstringStyle, RegExp[]][] = [
  ['sphinx', [/^:param\s/m, /^:type\s/m, /^:return:/m, /^:rtype:/m]],
  ['numpy', [/^Parameters\s*\n\s*---/m, /^Returns\s*\n\s*---/m, /^Yields\s*\n\s*---/m]],
  ['google', [/^(?:Args|Arguments):/m, /^Returns:/m, /^Raises:/m]],
];

/** The style with the most markers in a docstring. */
export function detectStyle(docstring: string): DocstringStyle {
  const scores = STYLE_MARKS.map(([, marks]) => marks.filter((mark) => mark.test(docstring)).length);
  const best = Math.max(...scores);
  return (best > 0 ? STYLE_MARKS[scores.indexOf(best)]?.[0] : undefined) ?? 'google';
}

/** LangChain reads Google's style by paragraphs. Without `readsIndent`, any line with a colon starts a parameter. */
export function parseLikeLangChain(docstring: string, readsIndent = true): Docstring {
  const blocks = docstring.split('\n\n');
  const end = blocks.findIndex((block) => /^(?:Args|Returns|Example):/.test(block));
  const lines = blocks.find((block) => block.startsWith('Args:'))?.split('\n') ?? [];
  const parameters = new Map<string, string>();
  let name: string | undefined;
  for (const line of lines.slice(1)) {
    const continues = readsIndent && indentOf(line) > indentOf(lines[1] ?? '');
    const [, before, after = ''] = (continues ? undefined : /^([^:]*):(.*)/.exec(line)) ?? [];
    name = before?.trim().replace(/^(\S*) \(.*\)$/, '$1') ?? name;
    if (name)
      parameters.set(name, before === undefined ? `${parameters.get(name)} ${line.trim()}` : after.trim());
  }
  return {
    text: blocks
      .slice(0, end < 0 ? undefined : end)
      .join(' ')
      .trim(),
    parameters,
  };
}

const GOOGLE_TITLE =
  /^(Arguments|Args|Parameters|Params|Attributes|Raises|Exceptions|Except|Examples?|Returns|Yields):[ \t]*$/m;

/** Reads it as the library docstring_parser does, which Anthropic's SDK uses. */
export function parseLikeDocstringParser(docstring: string): Docstring {
  const style = detectStyle(docstring);
  const [text = '', ...sections] = docstring.split(style === 'google' ? GOOGLE_TITLE : /^(?=:)/m);
  const items = sections.flatMap((section, i) => {
    if (style !== 'google')
      return /^:(?:param|parameter|arg|argument|key|keyword) (?:[^ :]+ )?([^]*)/.exec(section)?.[1] ?? [];
    if (i % 2 === 0 || !/^(?:Arg|Param|Attr)/.test(sections[i - 1] ?? '')) return [];
    const body = section.replace(/\n\S[^]*/, '').replace(/^\n+/, '');
    return body.split(new RegExp(`^ {${indentOf(body)}}(?=\\S)`, 'm')).slice(1);
  });
  // An item without a colon makes the library reject the style.
  const isRead = items.every((item) => item.includes(':'));
  const result =
    style === 'numpy'
      ? parseDocstring(docstring, style)
      : { text: isRead ? text : docstring, parameters: new Map<string, string>() };
  for (const item of isRead ? items : []) {
    const [, name = '', first = '', others = ''] = /^([^:]*): ?(.*)([^]*)/.exec(item) ?? [];
    const description = `${first}\n${cleanDocstring(others.slice(1))}`.replace(/^\n+|\n+$/g, '');
    if (description) result.parameters.set(name.replace(/\s*\(.*/, ''), description);
  }
  const [, summary = '', others = ''] = /^(.*)([^]*)/.exec(result.text ?? '') ?? [];
  return { ...result, text: summary && [summary, others.trim()].filter(Boolean).join('\n\n') };
}
