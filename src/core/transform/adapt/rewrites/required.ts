import { append } from '../../../model/collections.js';
import { isObject, objectFrom, type Json, type JsonObject } from '../../../model/json/value.js';
import { propertiesOf, requiredOf } from '../../../schema/query.js';
import { Scopes } from '../../../schema/scope.js';
import { quoteAll } from '../../../model/text.js';
import { declares } from '../algebra/constraints.js';
import type { SchemaEditor } from '../schema-editor.js';
import { needsSelfContainedNodes } from '../capabilities.js';
import { NO_INVERSE, schemaRewrite } from '../rewrite.js';

/** Some targets look for a required name only in the same node. A name that is declared nowhere stays an error. */
export const declareRequiredNames = schemaRewrite(NO_INVERSE, (editor) => {
  const { index, limits } = editor;
  if (!(limits.requiredElsewhere ?? limits.requiredInBranch) || needsSelfContainedNodes(limits)) return;
  const missing = new Map<JsonObject, string[]>();
  let scopes: Scopes | undefined;
  for (const node of index.with('required')) {
    const { schema } = node;
    const isMap = Boolean(schema.additionalProperties) || schema.patternProperties !== undefined;
    for (const name of requiredOf(schema).filter((key) => !declares(schema, key))) {
      scopes ??= new Scopes(index);
      if (isMap || [...scopes.of(node)].some((peer) => declares(peer.schema, name)))
        append(missing, schema, name);
    }
  }
  if (missing.size > 0) editor.rewriteAll((node) => withDeclared(node, missing.get(node) ?? [], editor));
});

function withDeclared(node: JsonObject, names: readonly string[], editor: SchemaEditor): JsonObject {
  if (names.length === 0) return node;
  // "additionalProperties" does not apply to a declared name, so the new declaration copies that schema.
  const { additionalProperties: rest = true, patternProperties } = node;
  const inherits = isObject(rest) && patternProperties === undefined;
  const added = names.map((name): [string, Json] => {
    if (inherits) editor.spend(node, rest);
    return [name, inherits ? rest : {}];
  });
  const change = `Declared ${quoteAll(names)} in ${editor.describeNode(node)} too`;
  const message = `${change}, because ${editor.target} needs each required name in the "properties" of the same object.`;
  editor.note(node, ['required'], message, rest !== true && !inherits);
  return editor.edit(node, { properties: objectFrom([...Object.entries(propertiesOf(node)), ...added]) });
}
