import { isObject, objectFrom, type JsonObject } from '../../../model/json/value.js';
import { olderDraft } from '../../../schema/query.js';
import { BOUNDS } from '../../../schema/keywords.js';
import { quote } from '../../../model/text.js';
import { olderSyntaxIn } from '../../../rules/schema/older-draft-syntax.js';
import { applyCorrections, type Correction } from '../apply-edits.js';
import type { SchemaEditor } from '../schema-editor.js';
import { NO_INVERSE, schemaRewrite } from '../rewrite.js';

const ASSUMED_TUPLE = 'Only the first item is constrained. If every item is meant, remove the brackets.';

/** Older syntax stays only where `$schema` declares it and the target honours that. */
export const upgradeSyntax = schemaRewrite(NO_INVERSE, (editor) => {
  const { olderSyntax } = editor.limits;
  const isRefused = (keyword: string): boolean =>
    olderDraft(editor.root) === undefined ||
    (olderSyntax !== undefined && (olderSyntax.keywords?.includes(keyword) ?? true));
  const isOlder = ({ schema }: { schema: JsonObject }): boolean =>
    (Array.isArray(schema.items) && isRefused('items')) ||
    BOUNDS.some(({ exclusive }) => typeof schema[exclusive] === 'boolean' && isRefused(exclusive));
  if (editor.index.nodes.some(isOlder)) upgradeToCurrentDraft(editor);
});

export const upgradeOutputSyntax = schemaRewrite(NO_INVERSE, (editor) => {
  if (editor.limits.outputSchemaDraft && olderDraft(editor.root)) upgradeToCurrentDraft(editor);
  else upgradeSyntax.edit(editor);
});

function upgradeToCurrentDraft(editor: SchemaEditor): void {
  const corrections = olderSyntaxIn(editor.index).flatMap(
    ({ at, upgrade, mayMeanEveryItem }): Correction[] =>
      upgrade ? [{ at, fix: upgrade, assumption: mayMeanEveryItem ? ASSUMED_TUPLE : undefined }] : [],
  );
  applyCorrections(editor, corrections);
  if (olderDraft(editor.root) === undefined) return;
  // Under the new declaration these would be silently ignored.
  editor.rewriteAll(upgradeDependencies, upgradeAnchor);
  editor.rewriteRoot((root) => {
    editor.note(root, ['$schema'], `Declared draft 2020-12 instead of ${quote(root.$schema ?? null)}.`);
    return editor.edit(root, { $schema: 'https://json-schema.org/draft/2020-12/schema' });
  });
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
    `Wrote "dependencies" of ${editor.describeNode(node)} as draft 2020-12 does.`,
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
  editor.note(
    node,
    [keyword],
    `Wrote ${quote(keyword)} of ${editor.describeNode(node)} as draft 2020-12 does.`,
  );
  return editor.edit(node, { id: undefined, $id: /#./.test(id) ? undefined : id, $anchor: anchor });
}
