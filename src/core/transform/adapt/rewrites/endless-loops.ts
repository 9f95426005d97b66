import { append, groupBy } from '../../../model/collections.js';
import { requiredOf } from '../../../schema/query.js';
import { IN_PLACE_KEYWORDS } from '../../../schema/keywords.js';
import { loopingReferences, unavoidableSteps } from '../../../schema/recursion.js';
import { referencedNode } from '../../../schema/references.js';
import { SchemaIndex, type SchemaNode } from '../../../schema/schema-index.js';
import { quote, quoteAll } from '../../../model/text.js';
import { asRemark, moveToDescription, withRemark } from './move-to-description.js';
import { guardNegations } from './negations.js';
import { NO_INVERSE, schemaRewrite } from '../rewrite.js';

/** For a target that accepts no recursion but accepts an untyped value. Levels after the first become untyped. */
export const cutLoops = schemaRewrite(NO_INVERSE, (editor) => {
  const { index, limits } = editor;
  const looping = limits.recursion?.severity === 'error' ? loopingReferences(index) : [];
  if (looping.length === 0) return;
  const typeOf = new Map(looping.map((node) => [node.schema, referencedNode(index, node)?.schema.type]));
  const guard = guardNegations(looping, editor);

  editor.rewriteAll((node) => {
    const guarded = editor.derive(node, guard(node, editor));
    if (!typeOf.has(node)) return guarded;
    const change = `Removed the recursive reference from ${editor.describeNode(node)}`;
    editor.noteLoss(node, ['$ref'], `${change}, because ${editor.target} does not accept recursion.`);
    const open = editor.edit(guarded, { $ref: undefined, type: node.type ?? typeOf.get(node) });
    return withRemark(open, `same shape as ${quote(node.$ref ?? null)}`, editor);
  });
});

/**
 * Gemini accepts a loop only if it goes through an optional property or an array that may be empty. Null does not
 * count.
 */
export const breakEndlessLoops = schemaRewrite(NO_INVERSE, (editor) => {
  if (!editor.limits.endlessRecursion) return;
  const cuts = placesToCut(editor.index, editor.limits.endlessRecursion.unionsEnd);
  if (cuts.length === 0) return;
  const byParent = groupBy(cuts, ({ parent }) => parent?.schema);
  const guard = guardNegations(
    cuts.flatMap(({ parent }) => parent ?? []),
    editor,
  );

  editor.rewriteAll((node) => {
    const children = byParent.get(node) ?? [];
    const names = children.filter(({ keyword }) => keyword === 'properties').map(({ key }) => String(key));
    const lists = names.length < children.length ? ['minItems'] : [];
    const opened = moveToDescription(
      editor.derive(node, guard(node, editor)),
      lists,
      editor,
      'endless recursion',
    );
    if (names.length === 0) return opened;
    const change = `Made ${quoteAll(names)} optional in ${editor.describeNode(node)}`;
    editor.noteLoss(
      node,
      ['required'],
      `${change}, because ${editor.target} does not accept a loop of required properties.`,
    );
    const required = requiredOf(node).filter((name) => !names.includes(name));
    return withRemark(editor.edit(opened, { required }), asRemark({ required: names }, editor), editor);
  });
});

/** The last property or item on the way to each reference that closes a loop. */
function placesToCut(index: SchemaIndex, unionsEnd: boolean | undefined): SchemaNode[] {
  const isUnavoidable = unavoidableSteps(unionsEnd);
  const pending = new Set(loopingReferences(index, isUnavoidable));
  const comesFrom = new Map<SchemaNode, SchemaNode[]>();
  const reached = new Set(pending);
  for (const node of reached) {
    const target = referencedNode(index, node);
    for (const next of [...index.childrenOf(node).filter(isUnavoidable), ...(target ? [target] : [])]) {
      append(comesFrom, next, node);
      reached.add(next);
    }
  }
  const cuts: SchemaNode[] = [];
  for (const node of pending) {
    for (const from of comesFrom.get(node) ?? []) {
      if (from === node.parent && !IN_PLACE_KEYWORDS.has(node.keyword ?? '')) cuts.push(node);
      else pending.add(from);
    }
  }
  return cuts;
}
