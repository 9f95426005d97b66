import type { Profile } from '../targets/limits.js';
import { DEFINITION_KEYWORDS } from '../schema/keywords.js';
import type { Reference } from '../schema/references.js';
import type { TracedSchema } from '../schema/traced.js';
import { SchemaEditor } from './schema-editor.js';
import { needsWholeNodes, refuses } from './capabilities.js';
import { CannotAdapt, type Adapted } from './outcome.js';
import { wrapPropertyMap } from './rewrites/property-map.js';
import { hoistReferences, nonStandardReferences } from './rewrites/references.js';
import { inputSteps, outputSteps, type Step } from './steps.js';
import { dropUnusedDefinitions } from './rewrites/unused-definitions.js';

export function adaptSchema(schema: TracedSchema, profile: Profile): Adapted {
  const wrapped = wrapPropertyMap(schema, profile.limits);
  if (wrapped.obstacle) return wrapped;
  const adapted = adapt(wrapped.schema, profile, inputSteps);
  return { ...adapted, changes: [...wrapped.changes, ...adapted.changes] };
}

export function adaptOutputSchema(schema: TracedSchema, profile: Profile): Adapted {
  return schema.dialect === 'openapi' ? { schema, changes: [] } : adapt(schema, profile, outputSteps);
}

/** References are left as they are unless rewriting turns out to disturb them; then it starts over with them tidied. */
function adapt(schema: TracedSchema, profile: Profile, steps: (hoist: Step, prune: Step) => Step[]): Adapted {
  const skip: Step = () => undefined;
  const editor = new SchemaEditor(schema, profile);
  const strays = nonStandardReferences(editor);
  const keepsDefinitions = DEFINITION_KEYWORDS.some(
    (keyword) => editor.index.with(keyword).length > 0 && !refuses(profile.limits, keyword),
  );
  const direct = run(editor, steps(profile.limits.refOutsideDefinitions ? hoistReferences : skip, skip));
  if ((direct.schema === schema && !direct.obstacle) || (strays.length === 0 && !keepsDefinitions))
    return direct;

  const prunes = editor.hasCopies || needsWholeNodes(profile.limits);
  const isIntact = ({ ref, resolution }: Reference): boolean =>
    resolution.kind === 'local' && editor.resolve(ref) === resolution.target;
  if (!prunes && strays.every(isIntact)) return direct;
  return run(
    new SchemaEditor(schema, profile),
    steps(hoistReferences, prunes ? dropUnusedDefinitions : skip),
  );
}

function run(editor: SchemaEditor, steps: readonly Step[]): Adapted {
  for (const step of steps) {
    const [root, listed] = [editor.root, editor.changes.length];
    try {
      step(editor);
    } catch (obstacle) {
      if (!(obstacle instanceof CannotAdapt)) throw obstacle;
      editor.root = root;
      return { schema: editor.result(), changes: editor.changes.slice(0, listed), obstacle };
    }
  }
  return { schema: editor.result(), changes: editor.changes };
}
