import { quote } from '../../model/text.js';
import { listAt, strings } from '../../schema/query.js';
import { referencedNode } from '../../schema/references.js';
import { pathOf, type SchemaIndex, type SchemaNode } from '../../schema/schema-index.js';
import { sourcePath } from '../../schema/traced.js';
import { inFile, mcpTool, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';
import { wordsOfName } from '../verbs.js';

const PARAMETER = /^((http|request)[-_]?)?(method|verb)$/i;
const SAFE = /^(get|head|options)$/i;
const UNSAFE = /^(post|put|patch|delete)$/i;
const SENDS_REQUESTS = /^(request|api|http|fetch|call|curl|rest|proxy)$/;

const request = (methods: string[]): ReturnType<typeof mcpTool> =>
  mcpTool({
    name: 'api_request',
    inputSchema: objectOf({ method: { ...TEXT, enum: methods } }),
    annotations: { title: 'API request', readOnlyHint: false, destructiveHint: true },
  });

export const mixedHttpMethods = defineRule({
  id: 'mixed-http-methods',
  scope: 'target',
  summary: 'One tool must not accept both safe and unsafe HTTP methods.',
  why: 'Users allow or deny a tool as a whole, so reading and writing must be separate tools. It is a warning when the name of the tool does not say that it sends the request, because it may only store the method.',
  limits: ['mixedHttpMethods'],
  example: () => inFile(request(['GET', 'POST']), request(['POST', 'PUT']), 'claude-directory'),

  tool({ tool: { name = '', schema }, indexOf, limits, report }) {
    if (!schema) return;
    const index = indexOf(schema);
    for (const node of index.childrenOf(index.root)) {
      if (node.keyword !== 'properties' || !PARAMETER.test(String(node.key))) continue;
      const values = valuesOf(node, index);
      const [safe, unsafe] = [SAFE, UNSAFE].map((methods) => values.find((value) => methods.test(value)));
      // "get" and "delete" next to "create" are the tool's own operations.
      const isHttp = values.every(
        (value) => SAFE.test(value) || UNSAFE.test(value) || /^(trace|connect)$/i.test(value),
      );
      if (!safe || !unsafe || !isHttp) continue;
      report({
        at: sourcePath(schema, pathOf(node)),
        fact: limits.mixedHttpMethods,
        atMost: wordsOfName(name).some((word) => SENDS_REQUESTS.test(word)) ? undefined : 'warning',
        message: `${quote(String(node.key))} accepts both ${quote(safe)} and ${quote(unsafe)}.`,
        help: 'Split the tool into one that only reads and one or more that write.',
      });
    }
  },
});

/** The strings that a schema lists, also in its branches and through its reference. */
function valuesOf(start: SchemaNode, index: SchemaIndex): string[] {
  const nodes = new Set([start]);
  for (const node of nodes) {
    const target = referencedNode(index, node);
    if (target) nodes.add(target);
    for (const child of index.childrenOf(node)) if (child.keyword?.endsWith('Of')) nodes.add(child);
  }
  return [...nodes].flatMap(({ schema }) => strings([...listAt(schema, 'enum'), schema.const ?? null]));
}
