import type { Path } from '../model/json/path.js';
import { isObject, type Json } from '../model/json/value.js';
import { partPath, type Tool } from '../model/tool.js';
import type { TracedSchema } from '../model/traced-schema.js';
import { nameOf, pathOf, SchemaIndex, type SchemaNode } from './schema-index.js';
import { sourcePath } from './traced.js';

/** A string of a tool that a model reads. */
export interface ToolText {
  tool: Tool;
  text: string;
  /** `name` is the tool's or a parameter's. `value` is a string in `enum`, `const`, `default` or `examples`. */
  kind: 'name' | 'title' | 'description' | 'value';
  /** Where it is written in the tool's document. */
  at(): Path;
  /** For a message: `the description`, `the description of "query"`. */
  subject(): string;
}

type IndexOf = (schema: TracedSchema) => SchemaIndex;

const newIndex: IndexOf = ({ root, dialect }) => new SchemaIndex(root, dialect);

const VALUE_KEYWORDS = ['enum', 'const', 'default', 'examples'];

/** The strings of a tool and of its schemas that a model reads. `matching` selects some, before any is described. */
export function textsOf(tool: Tool, matching: RegExp = /./s, indexOf: IndexOf = newIndex): ToolText[] {
  const texts: ToolText[] = [];
  const isWanted = (text: Json | undefined): text is string =>
    typeof text === 'string' && matching.test(text);

  for (const kind of ['name', 'title', 'description'] as const) {
    const text = tool[kind];
    if (isWanted(text))
      texts.push({ tool, text, kind, at: () => partPath(tool, kind), subject: () => `the ${kind}` });
  }
  const title = tool.annotations?.title;
  if (isWanted(title)) {
    const at = (): Path => [...partPath(tool, 'annotations'), 'title'];
    texts.push({ tool, text: title, kind: 'title', at, subject: () => 'the title' });
  }
  for (const schema of [tool.schema, tool.outputSchema]) {
    if (!schema) continue;
    const add = (text: string, kind: ToolText['kind'], node: SchemaNode, ...steps: Path): void => {
      const at = (): Path => sourcePath(schema, pathOf(node, ...steps));
      const subject = (): string => `${kind === 'value' ? 'a' : 'the'} ${kind} of ${nameOf(node)}`;
      texts.push({ tool, text, kind, at, subject });
    };
    const addValues = (value: Json | undefined, node: SchemaNode, steps: Path): void => {
      if (isWanted(value)) add(value, 'value', node, ...steps);
      else if (Array.isArray(value)) value.forEach((item, i) => addValues(item, node, [...steps, i]));
      else if (isObject(value)) for (const key in value) addValues(value[key], node, [...steps, key]);
    };
    const index = indexOf(schema);
    for (const node of index.nodes) {
      const { title, description } = node.schema;
      if (node.keyword === 'properties' && isWanted(node.key)) add(node.key, 'name', node);
      if (isWanted(title)) add(title, 'title', node, 'title');
      if (isWanted(description)) add(description, 'description', node, 'description');
    }
    for (const keyword of VALUE_KEYWORDS)
      for (const node of index.with(keyword)) addValues(node.schema[keyword], node, [keyword]);
  }
  return texts;
}
