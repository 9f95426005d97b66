import { decode } from '../../core/documents/decode.js';
import { toJsonText } from '../../core/model/json/text.js';
import type { ToolSet } from '../../core/model/tool-set.js';
import { toolsOf } from '../../core/model/tool-set.js';
import type { Reading } from '../state/settings.js';
import type { InputSyntax } from '../state/syntax.js';
import { encodeSource, languageOfInput, readPageInput } from './read.js';

export interface SourceFile {
  name: string;
  text: string;
}

const EXTENSIONS: Record<InputSyntax, readonly string[]> = {
  json: ['json', 'jsonc'],
  yaml: ['yaml'],
  javascript: ['ts'],
  python: ['py'],
};

/** A name that needs no quoting in a shell, a glob or YAML. */
const PLAIN_NAME = /^\w[\w.-]*\.(?:json[cl]?|ya?ml|[cm]?[jt]sx?|py)$/;

/**
 * The input as a file for a repository. Markdown around it is removed. A fragment of code, which is not a valid
 * file, becomes JSON.
 */
export function sourceFile(inputs: Reading): SourceFile {
  if (inputs.name && PLAIN_NAME.test(inputs.name)) return { name: inputs.name, text: inputs.text };
  const text = withoutMargins(decode(encodeSource(inputs)).text);
  const candidates = EXTENSIONS[languageOfInput(inputs)].map((extension) => ({
    name: `tools.${extension}`,
    text,
  }));
  const { toolSet } = readPageInput(inputs, 'write');
  const expected = contentOf(toolSet);
  const same = candidates.find(
    (file) => contentOf(readPageInput({ ...inputs, ...file }, 'write').toolSet) === expected,
  );
  const { values = [] } = toolSet.document;
  if (same || toolSet.lists.length === 0) return same ?? (candidates[0] as SourceFile);
  return {
    name: 'tools.json',
    text: `${toJsonText(values.length === 1 ? (values[0] ?? null) : values.flat())}\n`,
  };
}

/** Removes the blank lines around a text, and the indentation that all of its lines have. */
function withoutMargins(text: string): string {
  const lines = text
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n');
  const indent = lines.reduce(
    (least, line) => (/\S/.test(line) ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return `${lines.map((line) => line.slice(indent)).join('\n')}\n`;
}

/** Equal for two texts that have the same tools and the same reading errors. */
function contentOf(toolSet: ToolSet): string {
  const entries = toolsOf(toolSet).map(({ origin }) => origin.entry);
  return toJsonText([entries, toolSet.diagnostics.map(({ rule }) => rule)], '');
}
