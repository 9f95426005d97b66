import { sameJson, type Json, type JsonObject } from '../../model/json/value.js';
import { partPath, type Tool } from '../../model/tool.js';
import type { TracedSchema } from '../../model/traced-schema.js';
import { normalise } from '../../schema/normalise.js';
import { fromOpenApi } from '../../schema/openapi.js';
import { sourcePath } from '../../schema/traced.js';
import { mapPair, type Pair } from '../pair.js';
import { compareSchemas, type SchemaChange } from '../schemas/compare-schemas.js';
import { Comparison } from '../schemas/comparison.js';
import { ofKind } from '../solver/schemas.js';
import { areComparable, fieldChanges } from './fields.js';
import { codeChanges, discountUncertainChanges } from './code-changes.js';
import type { ToolChange } from './parts.js';

const NO_ARGUMENTS: JsonObject = { type: 'object', properties: {} };
const STEPS_FOR_A_CALL = 100_000;

/** What changes between two versions of a tool, in any two formats. */
export function compareTools(tools: Pair<Tool>): ToolChange[] {
  return [
    ...fieldChanges(tools),
    ...schemaChanges(tools, 'schema'),
    ...schemaChanges(tools, 'outputSchema'),
    ...codeChanges(tools),
  ];
}

/** Arguments that a tool takes. */
export function exampleCall({ schema, origin }: Tool): Json | undefined {
  if (origin.document.unknownParts?.length) return undefined;
  const root = schema ? asJsonSchema(schema).root : NO_ARGUMENTS;
  const answer = new Comparison('input', [root], STEPS_FOR_A_CALL).find(normalise(root), ofKind('object'));
  return answer.found ? answer.value : undefined;
}

function schemaChanges(tools: Pair<Tool>, part: 'schema' | 'outputSchema'): ToolChange[] {
  const { before, after } = mapPair(tools, (tool) => tool[part] && asJsonSchema(tool[part]));
  if (sameJson(before?.root, after?.root) || !areComparable(tools, part)) return [];
  const changes =
    part === 'schema'
      ? compareSchemas({ before: before?.root ?? NO_ARGUMENTS, after: after?.root ?? NO_ARGUMENTS }, 'input')
      : outputChanges(before?.root, after?.root);
  return discountUncertainChanges(changes, tools, part).map((change) => ({
    ...change,
    at: after ? sourcePath(after, change.at) : partPath(tools.after, part),
  }));
}

function outputChanges(before: JsonObject | undefined, after: JsonObject | undefined): SchemaChange[] {
  if (!before)
    return [{ kind: 'output-schema-added', breaking: false, message: 'An output schema was added.', at: [] }];
  if (after) return compareSchemas({ before, after }, 'output');
  const changes = compareSchemas(
    { before, after: before.type === 'object' ? { type: 'object' } : {} },
    'output',
  );
  const worst = changes.find(({ breaking }) => breaking) ?? changes.find(({ breaking }) => breaking === null);
  const { breaking = false, example } = worst ?? {};
  return [
    { kind: 'output-schema-removed', breaking, message: 'The output schema was removed.', example, at: [] },
  ];
}

function asJsonSchema(schema: TracedSchema): TracedSchema {
  return schema.dialect === 'openapi' ? fromOpenApi(schema) : schema;
}
