import type { Span } from '../../../model/source-file.js';

// This file is loaded on every run. A match causes the grammar to be loaded.

const SIGNS = [
  /Tool(?:s|WithRawSchema)?(?<=(?:\bNew(?:Server)?|Must|Add(?:Session|Task)?|\.Set|\.Register)Tool\w*)(?<!^func \w+)[([]/m,
  /(?:Tool(?:Param|Info|Spec\w*|Def\w*)?|Function(?:Definition|Declaration)\w*)\{[\s{]*(?:\/\/.*\n[\s{]*)?\w+:/,
  /(?:InputSchema|"input_?[sS]chema"):/,
  /"type": *"function"/,
];

const TEXT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|\/\/.*|\/\*[^]*?\*\//g;

/** Go without its strings and comments. */
export function withoutText(code: string): string {
  return code.replace(TEXT, ' ');
}

/** A quick test that avoids parsing most Go files. */
export function mayHoldToolsInGo(text: string): boolean {
  return SIGNS.some((sign) => sign.test(text));
}

const DECLARATION =
  /(?:\b(?:New|Must)Tool(?:WithRawSchema)?\(\s*|\.(?:Tool(?:Param|Info)?|Function(?:Definition|Declaration)\w*)\{\s*Name:\s*(?:\w+\.String\()?)"([\w.-]+)"\s*[,)}]/g;

/** The tools whose names appear in a text, outside comments and raw strings. */
export function toolsDeclaredInGo(text: string): (Span & { name: string })[] {
  const all = [...text.matchAll(DECLARATION)];
  const quoted = all.length > 0 ? [...text.matchAll(TEXT)] : [];
  return all
    .filter(({ index }) => !quoted.some((one) => one.index < index && index < one.index + one[0].length))
    .map(({ 0: { length }, 1: name = '', index }) => ({ name, start: index, end: index + length }));
}

const WAITS = /^\((?:\w+ )?(?:context\.Context|http\.ResponseWriter)\b/;
const CHECKS = /^func (?:[vV]alidate|[cC]heck|[vV]erify)\w*\([^\n]*\) error \{/;
const CHANGES = /(?:\.\w+|\]|\*\w+) *\+?=(?!=)|\bdelete\(/;

/**
 * Whether a function can be skipped: it does I/O, as a context parameter shows, or only validates its arguments. This
 * applies to most of a server's code.
 */
export function isUnrelatedToTools(parameters: string, whole: string): boolean {
  const isCheck = CHECKS.test(whole);
  if (!(isCheck || WAITS.test(parameters)) || mayHoldToolsInGo(whole)) return false;
  const code = withoutText(whole);
  if (isCheck) return !CHANGES.test(code);
  return (
    /\bCallToolRequest\b/.test(parameters) ||
    !/tool|schema|regist|serve|mcp|stdio/i.test(code.replace(/CallTool|ToolResult|\bmcp\./g, ''))
  );
}
