import type { Path } from '../model/json/path.js';
import { isObject, type Json } from '../model/json/value.js';
import { partPath, type Tool } from '../model/tool.js';
import type { TracedSchema } from '../model/traced-schema.js';
import { nameOf, pathOf, SchemaIndex, type SchemaNode } from './schema-index.js';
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
const VALUE_KEYWORDS = ['enum', 'const', 'default', 'examples'];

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
  const add = (text: string, kind: ToolText['kind'], node: SchemaNode, steps: Path): void => {
    const subject = `${kind === 'value' ? 'a' : 'the'} ${kind} of ${nameOf(node)}`;
    texts.push({ text, kind, at: sourcePath(schema, pathOf(node, ...steps)), subject });
  };
  const addValues = (value: Json | undefined, node: SchemaNode, steps: Path): void => {
    if (typeof value === 'string' && isWanted(value, 'value')) add(value, 'value', node, steps);
    else if (Array.isArray(value)) value.forEach((item, i) => addValues(item, node, [...steps, i]));
    else if (isObject(value)) for (const key in value) addValues(value[key], node, [...steps, key]);
  };
  for (const node of index.nodes) {
    const { keyword, key } = node;
    const { title, description } = node.schema;
    if (keyword === 'properties' && typeof key === 'string' && isWanted(key, 'name'))
      add(key, 'name', node, []);
    if (typeof title === 'string' && isWanted(title, 'title')) add(title, 'title', node, ['title']);
    if (typeof description === 'string' && isWanted(description, 'description'))
      add(description, 'description', node, ['description']);
  }
  for (const keyword of VALUE_KEYWORDS)
    for (const node of index.with(keyword)) addValues(node.schema[keyword], node, [keyword]);
}
