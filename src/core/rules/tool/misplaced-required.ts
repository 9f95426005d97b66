import { valueAt, type Path } from '../../model/json/path.js';
import type { Json, JsonObject } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { propertiesOf, strings } from '../../schema/query.js';
import { IRREGULAR, pathOf } from '../../schema/schema-index.js';
import { META_SCHEMA } from '../evidence.js';
import { inFile, mcpTool, objectOf, TEXT } from '../example.js';
import { defineRule, type RuleDiagnostic } from '../rule.js';

export const misplacedRequired = defineRule({
  id: 'misplaced-required',
  scope: 'source',
  summary: '"required" belongs in the schema, next to "properties".',
  why: 'One level too high, it is not part of the schema, so every parameter is optional or the tool is refused. One level too low, it is read as a parameter, and the schema is invalid.',
  severity: 'error',
  limits: ['misplacedRequired'],
  evidence: [META_SCHEMA],
  fixable: true,
  outranks: ['invalid-keyword'],
  example: () =>
    inFile(
      mcpTool({ required: ['query'] }),
      mcpTool({ inputSchema: objectOf({ query: TEXT }, { required: ['query'] }) }),
    ),

  tool({ tool: { origin, schema }, limits, report }) {
    const at = origin.extras.find(({ path, expected }) => expected && path.at(-1) === 'required')?.path;
    const names = at && valueAt(origin.entry, at.slice(origin.path.length));
    if (!at || !schema || !Array.isArray(names) || names.length === 0) return;
    report({
      ...moved(at, names, schema.root, schema.path),
      atMost: limits.misplacedRequired ? undefined : 'warning',
      fact: limits.misplacedRequired,
      message: '"required" is next to the schema and not in it.',
      help: `It has no effect here. Move it into ${quote(String(schema.path.at(-1)))}.`,
    });
  },

  triggers: [IRREGULAR],
  schema({ index, report }) {
    for (const node of index.with('properties')) {
      const names = propertiesOf(node.schema).required;
      if (!Array.isArray(names)) continue;
      report({
        ...moved(pathOf(node, 'properties', 'required'), names, node.schema, pathOf(node)),
        message: '"required" is inside "properties", where it is read as a parameter with an invalid schema.',
        help: 'Move it out, next to "properties".',
      });
    }
  },
});

function moved(
  at: Path,
  names: Json[],
  schema: JsonObject,
  into: Path,
): Pick<RuleDiagnostic, 'at' | 'supersedes' | 'fix'> {
  const properties = propertiesOf(schema);
  const declared = strings(names).filter((name) => Object.hasOwn(properties, name));
  const hasOneAnswer = schema.required === undefined && declared.length === names.length;
  return {
    at,
    supersedes: [at, ...declared.map((name) => [...into, 'properties', name])],
    fix: hasOneAnswer ? [{ op: 'move', path: at, into }] : undefined,
  };
}
