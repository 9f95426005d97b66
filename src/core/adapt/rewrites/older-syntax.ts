import { isObject, objectFrom, type Json, type JsonObject } from '../../model/json/value.js';
import { olderDraft } from '../../schema/query.js';
import { BOUNDS } from '../../schema/keywords.js';
import { quote } from '../../model/text.js';
import type { SchemaEditor } from '../schema-editor.js';
import { SAME_CALLS, schemaRewrite } from '../rewrite.js';

/** Older syntax stays only where `$schema` declares it and the target honours that. */
export const upgradeSyntax = schemaRewrite(SAME_CALLS, (editor) => {
  const { olderSyntax } = editor.limits;
  const isRefused = (keyword: string): boolean =>
    olderDraft(editor.root) === undefined ||
    (olderSyntax !== undefined && (olderSyntax.keywords?.includes(keyword) ?? true));
  const isOlder = ({ schema }: { schema: JsonObject }): boolean =>
    (Array.isArray(schema.items) && isRefused('items')) ||
    BOUNDS.some(({ exclusive }) => typeof schema[exclusive] === 'boolean' && isRefused(exclusive));
  if (editor.index.nodes.some(isOlder)) upgradeToCurrentDraft(editor);
});

export const upgradeOutputSyntax = schemaRewrite(SAME_CALLS, (editor) => {
  if (editor.limits.outputSchemaDraft && olderDraft(editor.root)) upgradeToCurrentDraft(editor);
  else upgradeSyntax.edit(editor);
});

function upgradeToCurrentDraft(editor: SchemaEditor): void {
  editor.rewriteAll(upgradeTuple, upgradeBounds);
  if (olderDraft(editor.root) === undefined) return;
  // Under the new declaration these would silently stop counting.
  editor.rewriteAll(upgradeDependencies, upgradeAnchor);
  editor.rewriteRoot((root) => {
    editor.note(root, ['$schema'], `Declared draft 2020-12 in place of ${quote(root.$schema ?? null)}.`);
    return editor.edit(root, { $schema: 'https://json-schema.org/draft/2020-12/schema' });
  });
}

function upgradeTuple(node: JsonObject, editor: SchemaEditor): JsonObject {
  const { items, additionalItems } = node;
  if (!Array.isArray(items) || node.prefixItems !== undefined) return node;
  editor.note(
    node,
    ['items'],
    `Wrote the tuple in ${editor.nameOf(node)} with "prefixItems", as draft 2020-12 does.`,
  );
  const entries = Object.entries(node).flatMap(([keyword, value]): [string, Json | undefined][] => {
    if (keyword !== 'items') return keyword === 'additionalItems' ? [] : [[keyword, value]];
    return [
      ['prefixItems', items.length > 0 ? items : undefined],
      ['items', additionalItems],
    ];
  });
  return objectFrom(entries);
}

function upgradeBounds(node: JsonObject, editor: SchemaEditor): JsonObject {
  return BOUNDS.reduce((current, { exclusive: flag, inclusive: bound }) => {
    if (typeof node[flag] !== 'boolean') return current;
    const value = node[flag] ? node[bound] : undefined;
    const message =
      value === undefined
        ? `Removed ${quote(flag)}: ${node[flag]} from ${editor.nameOf(node)}, where it has no effect.`
        : `Wrote the bound of ${editor.nameOf(node)} as ${quote(flag)}: ${quote(value)}, as draft 2020-12 does.`;
    editor.note(node, [flag], message);
    return editor.edit(current, { [flag]: value, [bound]: value === undefined ? node[bound] : undefined });
  }, node);
}

function upgradeDependencies(node: JsonObject, editor: SchemaEditor): JsonObject {
  const { dependencies } = node;
  if (!isObject(dependencies) || (node.dependentRequired ?? node.dependentSchemas) !== undefined) return node;
  const those = (areLists: boolean): JsonObject | undefined => {
    const entries = Object.entries(dependencies).filter(([, value]) => Array.isArray(value) === areLists);
    return entries.length > 0 ? objectFrom(entries) : undefined;
  };
  editor.note(
    node,
    ['dependencies'],
    `Wrote "dependencies" of ${editor.nameOf(node)} as draft 2020-12 does.`,
  );
  return editor.edit(node, {
    dependencies: undefined,
    dependentRequired: those(true),
    dependentSchemas: those(false),
  });
}

function upgradeAnchor(node: JsonObject, editor: SchemaEditor): JsonObject {
  const keyword = node.$id === undefined ? 'id' : '$id';
  const id = node[keyword];
  if (typeof id !== 'string' || (keyword === '$id' && !/^#./.test(id))) return node;
  const anchor = /^#([A-Za-z_][\w.-]*)$/.exec(id)?.[1];
  editor.note(node, [keyword], `Wrote ${quote(keyword)} of ${editor.nameOf(node)} as draft 2020-12 does.`);
  return editor.edit(node, { id: undefined, $id: /#./.test(id) ? undefined : id, $anchor: anchor });
}
