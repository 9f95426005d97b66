import { isObject, objectFrom, own, type Json, type JsonObject } from '../../../model/json/value.js';
import { keywordLimit } from '../../../targets/limits.js';
import { DEFINITION_KEYWORDS } from '../../../schema/keywords.js';
import { loopingReferences } from '../../../schema/recursion.js';
import { hasEscapes, isTopLevelReference, referencesOf, type Reference } from '../../../schema/references.js';
import { quote } from '../../../model/text.js';
import type { SchemaEditor } from '../schema-editor.js';
import { needsSelfContainedNodes, refuses } from '../capabilities.js';
import { nodeRewrite, NO_INVERSE, schemaRewrite } from '../rewrite.js';

/** Fails at a reference that the target cannot follow and that cannot be inlined. Dropping it would lose a schema. */
export const checkReferences = schemaRewrite(NO_INVERSE, (editor) => {
  const { index, limits } = editor;
  if (!needsSelfContainedNodes(limits)) return;
  const broken = referencesOf(index).find(({ resolution }) => resolution.kind !== 'local');
  if (broken) {
    const { node, ref } = broken;
    const reason = `${editor.describeNode(node.schema)} refers to ${quote(ref)}, which is not in the schema`;
    throw editor.cannotAdapt(node.schema, reason, 'Put the referenced schema under "$defs".', ['$ref']);
  }
  const [loop] = limits.recursion || refuses(limits, '$ref') ? loopingReferences(index) : [];
  if (loop) {
    const reason = `${editor.describeNode(loop.schema)} is recursive, through ${quote(loop.schema.$ref ?? null)}`;
    throw editor.cannotAdapt(loop.schema, reason, 'Replace the recursion with a fixed number of levels.', [
      '$ref',
    ]);
  }
});

/** The local references that do not simply point at the root or at one of its definitions. */
export function nonStandardReferences(editor: SchemaEditor): Reference[] {
  return referencesOf(editor.index).filter(
    ({ ref, resolution }) =>
      resolution.kind === 'local' &&
      (isObject(resolution.target) || typeof resolution.target === 'boolean') &&
      (!(isTopLevelReference(ref) && editor.resolve(ref) === resolution.target) ||
        (editor.limits.escapedRef !== undefined && hasEscapes(ref))),
  );
}

/** Points each of those references at a definition, so that rewriting its former target cannot break or change it. */
export const hoistReferences = schemaRewrite(NO_INVERSE, (editor) => {
  const { root, index } = editor;
  const targets = new Map<JsonObject, Json | undefined>();
  for (const { node, resolution } of nonStandardReferences(editor))
    if (resolution.kind === 'local') targets.set(node.schema, resolution.target);
  if (targets.size === 0) return;

  const definitions = new Map(Object.entries(isObject(root.$defs) ? root.$defs : {}));
  const pointers = new Map<Json | undefined, string>([[root, '#']]);
  for (const keyword of DEFINITION_KEYWORDS)
    for (const [name, schema] of Object.entries(isObject(root[keyword]) ? root[keyword] : {}))
      if (/^[\w.-]+$/.test(name)) pointers.set(schema, `#/${keyword}/${name}`);

  for (const [{ $ref }, target] of targets) {
    if (typeof $ref !== 'string' || target === undefined || pointers.has(target)) continue;
    const name = unusedDefinitionName($ref, definitions);
    editor.spend(root, target);
    definitions.set(name, target);
    pointers.set(target, `#/$defs/${name}`);
    // A target under an unknown key, such as "components", has references that no walk has seen yet.
    if (isObject(target) && !index.nodeFor(target))
      for (const { schema } of editor.adopt(target, $ref).with('$ref'))
        targets.set(schema, editor.resolve(schema.$ref));
  }

  editor.rewriteAll((node) => {
    let rewritten = node;
    const pointer = targets.has(node) ? pointers.get(targets.get(node)) : undefined;
    if (pointer !== undefined && pointer !== node.$ref) {
      const change = `Pointed ${editor.describeNode(node)} at ${quote(pointer)} instead of ${quote(node.$ref ?? null)}`;
      editor.note(node, ['$ref'], `${change}, so that it points to a definition.`);
      rewritten = editor.edit(node, { $ref: pointer });
    }
    if (node === root)
      return definitions.size > 0 ? editor.edit(rewritten, { $defs: objectFrom(definitions) }) : rewritten;
    // Nothing refers to these any more, and a copy must not repeat them or start a resource of its own.
    const names = ['$id', '$anchor'].filter((keyword) => own(node, keyword) !== undefined);
    for (const keyword of names)
      editor.note(
        node,
        [keyword],
        `Removed ${quote(keyword)} from ${editor.describeNode(node)}, because nothing refers to it now.`,
      );
    return names.length > 0 ? editor.without(rewritten, names) : rewritten;
  });
});

export function unusedDefinitionName(ref: string, taken: ReadonlyMap<string, Json>): string {
  const stem = /\w+(?=\W*$)/.exec(ref.slice(-64))?.[0] ?? 'schema';
  let name = stem;
  for (let suffix = taken.size; taken.has(name); suffix++) name = `${stem}_${suffix}`;
  return name;
}

/** Only annotations are left next to a `$ref` by now; a one-branch `anyOf` keeps them without a copy. */
export const isolateReference = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { $ref } = node;
  const isRefused = (keyword: string): boolean =>
    keyword !== '$ref' && keywordLimit(editor.limits.refSiblings, keyword)?.severity === 'error';
  if ($ref === undefined || !Object.keys(node).some(isRefused)) return node;
  const message = `Wrapped the "$ref" of ${editor.describeNode(node)} in "anyOf", because ${editor.target} allows no keywords next to it.`;
  editor.note(node, ['$ref'], message);
  return editor.edit(node, { $ref: undefined, anyOf: [{ $ref }] });
});
