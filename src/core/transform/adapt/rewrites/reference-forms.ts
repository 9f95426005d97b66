import { isObject, objectFrom, type Json } from '../../../model/json/value.js';
import { quote } from '../../../model/text.js';
import { DEFINITION_KEYWORDS } from '../../../schema/keywords.js';
import { referencesOf } from '../../../schema/references.js';
import { referenceLimit } from '../../../targets/matching.js';
import { NO_INVERSE, schemaRewrite } from '../rewrite.js';
import type { SchemaEditor } from '../schema-editor.js';
import { unusedDefinitionName } from './references.js';

export function refusedReferences({ index, limits }: SchemaEditor): string[] {
  return referencesOf(index).flatMap((reference) =>
    reference.resolution.kind === 'local' && referenceLimit(limits, reference, index) ? reference.ref : [],
  );
}

/**
 * Every local reference now points to the root or to a definition. The target of a refused one is moved into `$defs`.
 */
export const moveIntoDefs = schemaRewrite(NO_INVERSE, (editor) => {
  const refused = editor.limits.refForms ? refusedReferences(editor) : [];
  if (refused.length === 0) return;
  const { root } = editor;
  const definitions = new Map<string, Json>(Object.entries(isObject(root.$defs) ? root.$defs : {}));
  const pointers = new Map<Json | undefined, string>();
  const define = (ref: string, stem: string, schema: Json): void => {
    const name = unusedDefinitionName(stem, definitions);
    definitions.set(name, schema);
    pointers.set(ref, `#/$defs/${name}`);
  };

  const movesTable = refused.some((ref) => ref.startsWith('#/definitions/'));
  for (const [name, schema] of Object.entries(
    movesTable && isObject(root.definitions) ? root.definitions : {},
  ))
    define(`#/definitions/${name}`, name, schema);
  if (refused.includes('#')) {
    const copy = editor.without(root, [...DEFINITION_KEYWORDS, '$schema', '$id', '$anchor']);
    editor.spend(root, copy);
    define('#', 'root', copy);
  }
  if (pointers.size === 0) return;

  editor.rewriteRoot((node) =>
    editor.edit(node, {
      $defs: objectFrom(definitions),
      definitions: movesTable ? undefined : node.definitions,
    }),
  );
  editor.rewriteAll((node) => {
    const pointer = pointers.get(node.$ref);
    if (pointer === undefined) return node;
    const change = `Pointed ${editor.describeNode(node)} at ${quote(pointer)} instead of ${quote(node.$ref ?? null)}`;
    editor.note(node, ['$ref'], `${change}, which ${editor.target} does not follow.`);
    return editor.edit(node, { $ref: pointer });
  });
});
