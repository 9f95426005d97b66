import type { JsonObject } from '../model/json/value.js';
import type { Inverse } from './inverse.js';
import type { NodeEdit, SchemaEditor } from './schema-editor.js';

/** For a rewrite after which a call is written as before. Most only change what a schema says, or how. */
export const SAME_CALLS = 'same calls';

/** A change to a schema, with the way back for the calls that it changes. A step takes nothing else. */
export interface Rewrite<Edit> {
  inverse: Inverse | typeof SAME_CALLS;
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

/** One pass over a schema. It leaves the editor with the inverse of each rewrite that changed something. */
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
        if (inverse !== SAME_CALLS && editor.root !== before) editor.addInverse(inverse, before);
      }
    },
  };
}

function recordingInverse({ edit, inverse }: Rewrite<NodeEdit>): NodeEdit {
  if (inverse === SAME_CALLS) return edit;
  return (node, editor): JsonObject => {
    const edited = edit(node, editor);
    if (edited !== node) editor.addInverse(inverse, editor.root);
    return edited;
  };
}
