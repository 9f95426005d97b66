import type { Path } from '../model/json/path.js';
import { isObject, type Json } from '../model/json/value.js';
import { partPath, type Tool } from '../model/tool.js';
import type { TracedSchema } from '../model/traced-schema.js';
import { describeNode, pathOf, SchemaIndex, type SchemaNode } from './schema-index.js';
import { sourcePath } from './traced.js';

/** A string of a tool that a model reads. */
export interface ToolText {
  text: string;
  /** `name` is the tool's or a parameter's. `value` is a string in `enum`, `const`, `default` or `examples`. */
  kind: 'name' | 'title' | 'description' | 'value';
  /** Where it is written in the tool's document. */
  at: Path;
  /** For a message: `the description`, `the description of "query"`. */
  subject: string;
}

/** Which texts are wanted. It runs for every string of every tool, so it must be fast. */
export type TextFilter = (text: string, kind: ToolText['kind']) => boolean;

const OWN_PARTS = ['name', 'title', 'description'] as const;
const TEXT_KEYWORDS: readonly { keyword: string; kind: ToolText['kind'] }[] = [
  { keyword: 'title', kind: 'title' },
  { keyword: 'description', kind: 'description' },
  ...['enum', 'const', 'default', 'examples'].map((keyword) => ({ keyword, kind: 'value' as const })),
];

/** The strings of a tool and of its schemas that a model reads. */
export function textsOf(
  tool: Tool,
  isWanted: TextFilter = () => true,
  indexOf = ({ root, dialect }: TracedSchema): SchemaIndex => new SchemaIndex(root, dialect),
): ToolText[] {
  const texts: ToolText[] = [];
  for (const kind of OWN_PARTS) {
    const text = tool[kind];
    if (text !== undefined && isWanted(text, kind))
      texts.push({ text, kind, at: partPath(tool, kind), subject: `the ${kind}` });
  }
  const title = tool.annotations?.title;
  if (typeof title === 'string' && isWanted(title, 'title')) {
    const at = [...partPath(tool, 'annotations'), 'title'];
    texts.push({ text: title, kind: 'title', at, subject: 'the title' });
  }
  if (tool.schema) addSchemaTexts(texts, tool.schema, indexOf(tool.schema), isWanted);
  if (tool.outputSchema) addSchemaTexts(texts, tool.outputSchema, indexOf(tool.outputSchema), isWanted);
  return texts;
}

function addSchemaTexts(
  texts: ToolText[],
  schema: TracedSchema,
  index: SchemaIndex,
  isWanted: TextFilter,
): void {
  for (const node of index.nodes) {
    const { keyword, key } = node;
    if (keyword === 'properties' && typeof key === 'string' && isWanted(key, 'name'))
      texts.push(textIn(schema, node, [], key, 'name'));
  }
  for (const { keyword, kind } of TEXT_KEYWORDS) {
    for (const node of index.with(keyword)) {
      const value = node.schema[keyword];
      // Most strings are not wanted, so their paths are computed only after this test.
      if (!holdsWanted(value, kind, isWanted)) continue;
      for (const [steps, text] of stringsIn(value, [keyword]))
        if (isWanted(text, kind)) texts.push(textIn(schema, node, steps, text, kind));
    }
  }
}

function holdsWanted(value: Json | undefined, kind: ToolText['kind'], isWanted: TextFilter): boolean {
  if (typeof value === 'string') return isWanted(value, kind);
  if (kind !== 'value') return false;
  const members = Array.isArray(value) ? value : isObject(value) ? Object.values(value) : [];
  for (const member of members) if (holdsWanted(member, kind, isWanted)) return true;
  return false;
}

function stringsIn(value: Json | undefined, path: Path): [Path, string][] {
  if (typeof value === 'string') return [[path, value]];
  const members = Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  return members.flatMap(([step, member]) => stringsIn(member, [...path, step]));
}

function textIn(
  schema: TracedSchema,
  node: SchemaNode,
  steps: Path,
  text: string,
  kind: ToolText['kind'],
): ToolText {
  const subject = `${kind === 'value' ? 'a' : 'the'} ${kind} of ${describeNode(node)}`;
  return { text, kind, at: sourcePath(schema, pathOf(node, ...steps)), subject };
}
