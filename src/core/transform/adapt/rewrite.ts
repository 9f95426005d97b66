import type { JsonObject } from '../../model/json/value.js';
import type { Inverse } from './inverse.js';
import type { NodeEdit, SchemaEditor } from './schema-editor.js';

/** The inverse for a rewrite that does not change the form of a call. Most rewrites do not. */
export const NO_INVERSE = 'same calls';

/** A change to a schema, with the inverse for the calls that it changes. */
export interface Rewrite<Edit> {
  inverse: Inverse | typeof NO_INVERSE;
  edit: Edit;
}

type SchemaEdit = (editor: SchemaEditor) => void;

export function nodeRewrite(inverse: Rewrite<NodeEdit>['inverse'], edit: NodeEdit): Rewrite<NodeEdit> {
  return { inverse, edit };
}

/** For a rewrite that must see the whole schema before it edits any node. */
export function schemaRewrite(
  inverse: Rewrite<SchemaEdit>['inverse'],
  edit: SchemaEdit,
): Rewrite<SchemaEdit> {
  return { inverse, edit };
}

/** One skip a schema. It records in the editor the inverse of each rewrite that changed something. */
export interface Step {
  run: SchemaEdit;
}

/** Applies the rewrites in turn to every node, parents first. */
export function everyNode(...rewrites: Rewrite<NodeEdit>[]): Step {
  const edits = rewrites.map(recordingInverse);
  return { run: (editor) => editor.rewriteAll(...edits) };
}

export function atRoot(...rewrites: Rewrite<NodeEdit>[]): Step {
  const edits = rewrites.map(recordingInverse);
  return { run: (editor) => editor.rewriteRoot(...edits) };
}

export function wholeSchema(...rewrites: Rewrite<SchemaEdit>[]): Step {
  return {
    run(editor) {
      for (const { edit, inverse } of rewrites) {
        const before = editor.root;
        edit(editor);
        if (inverse !== NO_INVERSE && editor.root !== before) editor.addInverse(inverse, before);
      }
    },
  };
}

function recordingInverse({ edit, inverse }: Rewrite<NodeEdit>): NodeEdit {
  if (inverse === NO_INVERSE) return edit;
  return (node, editor): JsonObject => {
    const edited = edit(node, editor);
    if (edited !== node) editor.addInverse(inverse, editor.root);
    return edited;
  };
}
