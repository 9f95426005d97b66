import { isUnknownAt } from '../../model/document.js';
import type { Path } from '../../model/json/path.js';
import { isObject, own, type JsonObject } from '../../model/json/value.js';
import { quote, quoteAll } from '../../model/text.js';
import { propertiesOf, requiredOf } from '../../schema/query.js';
import { referencedNode } from '../../schema/references.js';
import { pathOf, type SchemaIndex, type SchemaNode } from '../../schema/schema-index.js';
import { sourcePath } from '../../schema/traced.js';
import { inFile, mcpTool, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

const KEY = 'openai/fileParams';
const REQUIRED = ['download_url', 'file_id'];
const PROPERTIES = [...REQUIRED, 'mime_type', 'file_name'];

const HELP = `Declare ${quoteAll(PROPERTIES)} as strings, and require only the first two.`;

const upload = (names: string[]): JsonObject =>
  mcpTool({
    inputSchema: objectOf({
      file: objectOf(Object.fromEntries(names.map((name) => [name, TEXT])), { required: REQUIRED }),
    }),
    outputSchema: objectOf({ id: TEXT }),
    annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
    _meta: { [KEY]: ['file'] },
  });

export const fileParameter = defineRule({
  id: 'file-parameter',
  scope: 'target',
  summary: `A parameter that "${KEY}" names must have the shape of a file.`,
  why: 'The client fills it with an object of four properties, of which two are always present. The parameter may also be a list of such objects.',
  limits: ['fileParameters'],
  example: () => inFile(upload(REQUIRED), upload(PROPERTIES), 'chatgpt-directory'),

  tool({ tool: { schema, origin }, entry, indexOf, limits: { fileParameters: fact }, report }) {
    const names = isObject(entry?._meta) ? entry._meta[KEY] : undefined;
    if (names === undefined || !schema) return;
    const listPath = [...origin.path, '_meta', KEY];
    if (!Array.isArray(names))
      return report({ at: listPath, fact, message: `"${KEY}" is not a list of parameter names.` });
    const index = indexOf(schema);
    const isUnknown = (inside: Path): boolean =>
      isUnknownAt({ document: origin.document, at: sourcePath(schema, inside) });

    for (const [i, name] of names.entries()) {
      if (typeof name !== 'string' || isUnknown(['properties', name])) continue;
      const parameter = index.nodeFor(own(propertiesOf(schema.root), name));
      if (!parameter) {
        const message = `"${KEY}" names ${quote(name)}, but the tool has no such parameter.`;
        report({ at: [...listPath, i], fact, message, help: 'Name a top-level parameter.' });
        continue;
      }
      const file = objectIn(parameter, index);
      const problem = isUnknown(pathOf(file)) ? undefined : problemOf(file.schema);
      if (!problem) continue;
      const at = sourcePath(schema, pathOf(parameter));
      report({ at, fact, message: `File parameter ${quote(name)} ${problem}.`, help: HELP });
    }
  },
});

/** The object that a parameter describes, also as an item of a list, in a branch or through a reference. */
function objectIn(parameter: SchemaNode, index: SchemaIndex): SchemaNode {
  const nodes = new Set([parameter]);
  for (const node of nodes) {
    if (isObject(node.schema.properties)) return node;
    const target = referencedNode(index, node);
    if (target) nodes.add(target);
    for (const child of index.childrenOf(node)) if (/^items$|Of$/.test(child.keyword ?? '')) nodes.add(child);
  }
  return parameter;
}

function problemOf(file: JsonObject): string | undefined {
  const undeclared = PROPERTIES.filter((name) => own(propertiesOf(file), name) === undefined);
  if (undeclared.length > 0) return `does not declare ${quoteAll(undeclared, 'or')}`;
  const required = requiredOf(file);
  const optional = REQUIRED.filter((name) => !required.includes(name));
  if (optional.length > 0) return `does not require ${quoteAll(optional, 'or')}`;
  const extra = required.filter((name) => !REQUIRED.includes(name));
  return extra.length > 0 ? `also requires ${quoteAll(extra)}` : undefined;
}
