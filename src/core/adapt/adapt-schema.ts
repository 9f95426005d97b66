import type { TracedSchema } from '../model/traced-schema.js';
import { DEFINITION_KEYWORDS } from '../schema/keywords.js';
import type { Reference } from '../schema/references.js';
import type { Target } from '../targets/target.js';
import { needsWholeNodes, refuses } from './capabilities.js';
import { CannotAdapt, type Adapted } from './outcome.js';
import { wrapPropertyMap } from './rewrites/property-map.js';
import { hoistReferences, nonStandardReferences } from './rewrites/references.js';
import { dropUnusedDefinitions } from './rewrites/unused-definitions.js';
import { SchemaEditor } from './schema-editor.js';
import { inputSteps, outputSteps, type Step } from './steps.js';

export function adaptSchema(schema: TracedSchema, target: Target): Adapted {
  const wrapped = wrapPropertyMap(schema, target.limits);
  if (wrapped.failure) return wrapped;
  const adapted = adapt(wrapped.schema, target, inputSteps);
  return { ...adapted, changes: [...wrapped.changes, ...adapted.changes] };
}

export function adaptOutputSchema(schema: TracedSchema, target: Target): Adapted {
  return schema.dialect === 'openapi' ? { schema, changes: [] } : adapt(schema, target, outputSteps);
}

/** References are left as they are unless rewriting turns out to disturb them; then it starts over with them tidied. */
function adapt(schema: TracedSchema, target: Target, steps: (hoist: Step, prune: Step) => Step[]): Adapted {
  const skip: Step = () => undefined;
  const editor = new SchemaEditor(schema, target);
  const nonStandard = nonStandardReferences(editor);
  const keepsDefinitions = DEFINITION_KEYWORDS.some(
    (keyword) => editor.index.with(keyword).length > 0 && !refuses(target.limits, keyword),
  );
  const direct = run(editor, steps(target.limits.refOutsideDefinitions ? hoistReferences : skip, skip));
  if ((direct.schema === schema && !direct.failure) || (nonStandard.length === 0 && !keepsDefinitions))
    return direct;

  const prunes = editor.hasCopies || needsWholeNodes(target.limits);
  const isIntact = ({ ref, resolution }: Reference): boolean =>
    resolution.kind === 'local' && editor.resolve(ref) === resolution.target;
  if (!prunes && nonStandard.every(isIntact)) return direct;
  return run(new SchemaEditor(schema, target), steps(hoistReferences, prunes ? dropUnusedDefinitions : skip));
}

function run(editor: SchemaEditor, steps: readonly Step[]): Adapted {
  for (const step of steps) {
    const [root, listed] = [editor.root, editor.changes.length];
    try {
      step(editor);
    } catch (failure) {
      if (!(failure instanceof CannotAdapt)) throw failure;
      editor.root = root;
      return { schema: editor.result(), changes: editor.changes.slice(0, listed), failure };
    }
  }
  return { schema: editor.result(), changes: editor.changes };
}
