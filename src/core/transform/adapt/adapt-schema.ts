import type { TracedSchema } from '../../model/traced-schema.js';
import { DEFINITION_KEYWORDS } from '../../schema/keywords.js';
import type { Reference } from '../../schema/references.js';
import type { Target } from '../../targets/target.js';
import { needsSelfContainedNodes, refuses } from './capabilities.js';
import { CannotAdapt, type Adapted } from './outcome.js';
import { atRoot, wholeSchema, type Step } from './rewrite.js';
import { newParameterNames, renameParameters } from './rewrites/parameter-names.js';
import { wrapPropertyMap } from './rewrites/property-map.js';
import { refusedReferences } from './rewrites/reference-forms.js';
import { hoistReferences, nonStandardReferences } from './rewrites/references.js';
import { dropUnusedDefinitions } from './rewrites/unused-definitions.js';
import { SchemaEditor } from './schema-editor.js';
import { inputSteps, outputSteps, repair } from './steps.js';

const SKIP = wholeSchema();
const HOIST = wholeSchema(hoistReferences);
const PRUNE = wholeSchema(dropUnusedDefinitions);

export function adaptSchema(schema: TracedSchema, target: Target): Adapted {
  const wrapped = wrapPropertyMap(schema, target.limits);
  if (wrapped.failure) return { ...wrapped, inverses: [] };
  const adapted = adapt(wrapped.schema, target, inputSteps);
  return { ...adapted, changes: [...wrapped.changes, ...adapted.changes] };
}

/** The schema with only its unambiguous mistakes corrected. */
export function repairedSchema(schema: TracedSchema, target: Target): TracedSchema {
  return run(new SchemaEditor(wrapPropertyMap(schema, target.limits).schema, target), [repair]).schema;
}

/** A last step for an adapted schema whose calls will be restored. */
export function adaptParameterNames(
  schema: TracedSchema,
  target: Target,
): (Adapted & { newNames: Map<string, string> }) | undefined {
  const newNames = newParameterNames(schema.root, target.limits);
  if (newNames.size === 0) return undefined;
  const renamed = run(new SchemaEditor(schema, target), [atRoot(renameParameters)]);
  return renamed.schema === schema ? undefined : { ...renamed, newNames };
}

export function adaptOutputSchema(schema: TracedSchema, target: Target): Adapted {
  return schema.dialect === 'openapi'
    ? { schema, changes: [], inverses: [] }
    : adapt(schema, target, outputSteps);
}

/** References are kept unless a rewrite breaks them. In that case it starts again with normalised references. */
function adapt(schema: TracedSchema, target: Target, steps: (hoist: Step, prune: Step) => Step[]): Adapted {
  const editor = new SchemaEditor(schema, target);
  const nonStandard = nonStandardReferences(editor);
  const keepsDefinitions = DEFINITION_KEYWORDS.some(
    (keyword) => editor.index.with(keyword).length > 0 && !refuses(target.limits, keyword),
  );
  const mustHoist = target.limits.refOutsideDefinitions ?? refusedReferences(editor).length > 0;
  const direct = run(editor, steps(mustHoist ? HOIST : SKIP, SKIP));
  if ((direct.schema === schema && !direct.failure) || (nonStandard.length === 0 && !keepsDefinitions))
    return direct;

  const prunes = editor.hasCopies || needsSelfContainedNodes(target.limits);
  const isIntact = ({ ref, resolution }: Reference): boolean =>
    resolution.kind === 'local' && editor.resolve(ref) === resolution.target;
  if (!prunes && nonStandard.every(isIntact)) return direct;
  return run(new SchemaEditor(schema, target), steps(HOIST, prunes ? PRUNE : SKIP));
}

function run(editor: SchemaEditor, steps: readonly Step[]): Adapted {
  const { changes, inverses } = editor;
  for (const step of steps) {
    const [root, listed, inverted] = [editor.root, changes.length, inverses.length];
    try {
      step.run(editor);
    } catch (failure) {
      if (!(failure instanceof CannotAdapt)) throw failure;
      editor.root = root;
      return {
        schema: editor.result(),
        changes: changes.slice(0, listed),
        inverses: inverses.slice(0, inverted),
        failure,
      };
    }
  }
  return { schema: editor.result(), changes, inverses };
}
