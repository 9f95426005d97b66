import type { Diagnostic } from '../../model/diagnostic.js';
import { writtenPath } from '../../model/document.js';
import { LIMITS } from '../../model/input-limits.js';
import { toPointer } from '../../model/json/path.js';
import type { Note } from '../../model/note.js';
import { figure } from '../../model/text.js';
import { partPath, type Origin, type Tool } from '../../model/tool.js';
import type { TracedSchema } from '../../model/traced-schema.js';
import { toOpenApi } from '../../schema/openapi.js';
import type { Target } from '../../targets/target.js';
import { adaptOutputSchema, adaptSchema } from './adapt-schema.js';
import type { AppliedInverse } from './inverse.js';
import { renameMentions, renameTools } from './names.js';
import { CannotAdapt, type Adapted, type Change } from './outcome.js';
import { toolsOverStrictBudget } from './strict-budgets.js';
import { remainingRefusal } from './verify.js';

export interface AdaptedTools {
  tools: Tool[];
  changes: Note[];
  diagnostics: Diagnostic[];
  /** The inverses for the tools whose arguments now differ from the source's. */
  inverses: Map<Origin, AppliedInverse[]>;
}

/** A tool adapted for the plain format, and the attempt at its strict or OpenAPI form if one is wanted. */
interface Plan {
  tool: Tool;
  changes: Change[];
  inverses: AppliedInverse[];
  variant: Adapted | undefined;
}

/**
 * Rewrites the tools of one request until the target accepts them. A tool that cannot be strict, or cannot be put
 * in the OpenAPI dialect, is adapted for the plain format instead, with a warning that says why.
 */
export function adaptTools(
  tools: readonly Tool[],
  target: Target,
  reservedNames: readonly string[],
  serverName?: string,
): AdaptedTools {
  const { plain } = target;
  const strict = target.variants.find((variant) => variant.strict);
  const renamings = renameTools(
    tools.flatMap(({ name }) => name ?? []),
    reservedNames,
    plain,
    serverName,
  );
  const newNames = new Map([...renamings].map(([old, { name }]) => [old, name]));
  const plans: Plan[] = [];
  let changesLeft = LIMITS.changesPerList;
  for (const tool of tools) {
    const updated = newNames.size > 0 ? renameMentions(tool, newNames, target) : undefined;
    const plan = planFor(updated?.tool ?? tool, target);
    plan.changes.push(...(updated?.changes ?? []));
    changesLeft -= plan.changes.length + (plan.variant?.changes.length ?? 0);
    if (changesLeft < 0)
      return {
        tools: [...tools],
        changes: [],
        diagnostics: [tooManyChanges(tool, target)],
        inverses: new Map(),
      };
    plans.push(plan);
  }
  const candidates = plans.flatMap(({ tool, variant }) =>
    tool.strict && variant && !variant.failure ? { tool, schema: variant.schema } : [],
  );
  const unaffordable = toolsOverStrictBudget(candidates, strict?.limits.strictBudgets ?? []);

  const result: AdaptedTools = { tools: [], changes: [], diagnostics: [], inverses: new Map() };
  for (const plan of plans) {
    let { tool, changes, inverses } = plan;
    const failure = plan.variant?.failure ?? unaffordable.get(tool);
    if (failure) {
      result.diagnostics.push(fallback(tool, failure, target));
      if (tool.strict) tool = { ...tool, strict: false };
    } else if (plan.variant) {
      tool = withSchemas(tool, plan.variant.schema, tool.outputSchema);
      changes = [...changes, ...plan.variant.changes];
      inverses = [...inverses, ...plan.variant.inverses];
    }
    const renaming = tool.name === undefined ? undefined : renamings.get(tool.name);
    if (renaming) {
      tool = { ...tool, name: renaming.name };
      changes = [{ at: partPath(tool, 'name'), message: renaming.message, lossy: false }, ...changes];
    }
    result.tools.push(tool);
    if (inverses.length > 0) result.inverses.set(tool.origin, inverses);
    for (const note of notesOn(tool, changes)) result.changes.push(note);
  }
  return result;
}

/** The variant starts from the plain result, so that adapting twice gives the same fallback. */
function planFor(tool: Tool, target: Target): Plan {
  const { plain } = target;
  const input = tool.schema && adaptSchema(tool.schema, plain);
  const output = tool.outputSchema && adaptOutputSchema(tool.outputSchema, plain);
  const variant = target.dialect ? target : target.variants.find(({ strict }) => strict && tool.strict);
  const changes = [...(input?.changes ?? []), ...(output?.changes ?? [])];
  let adapted = withSchemas(tool, input?.schema, output?.schema);
  if (tool.description === '' && plain.limits.emptyDescription) {
    adapted = { ...adapted, description: undefined };
    const message = `Omitted the empty description, because ${plain.id} does not accept one.`;
    changes.push({ at: partPath(tool, 'description'), message, lossy: false });
  }
  return {
    tool: adapted,
    changes,
    inverses: input?.inverses ?? [],
    variant: input && variant && (input.failure ? input : adaptFurther(input.schema, variant)),
  };
}

function adaptFurther(plainSchema: TracedSchema, variant: Target): Adapted {
  const adapted = adaptSchema(plainSchema, variant);
  if (adapted.failure) return adapted;
  const schema = variant.dialect ? toOpenApi(adapted.schema) : adapted.schema;
  return { ...adapted, schema, failure: remainingRefusal(schema, variant) };
}

function withSchemas(tool: Tool, schema: Tool['schema'], outputSchema: Tool['outputSchema']): Tool {
  return schema === tool.schema && outputSchema === tool.outputSchema
    ? tool
    : { ...tool, schema, outputSchema };
}

function fallback({ origin }: Tool, { at, reason, help }: CannotAdapt, target: Target): Diagnostic {
  const outcome = target.dialect ? 'gets "parametersJsonSchema" instead of "parameters"' : 'stays non-strict';
  return {
    rule: 'adapt-fallback',
    document: origin.document,
    at: writtenPath({ document: origin.document, at }),
    tool: origin,
    target: target.id,
    message: `The tool ${outcome}, because ${reason}.`,
    help,
  };
}

function tooManyChanges({ origin: { document } }: Tool, target: Target): Diagnostic {
  return {
    rule: 'limit-exceeded',
    document,
    at: [0],
    target: target.id,
    message: `More than ${figure(LIMITS.changesPerList)} changes, which is tooldef's limit for adapting one list.`,
    help: 'No tool was adapted. Split the list.',
  };
}

/** Each copy of a definition is rewritten, but the change is reported once, at its place in the source. */
function notesOn({ origin }: Tool, changes: readonly Change[]): Iterable<Note> {
  const notes = changes.map(({ at, message, lossy }) => ({
    message,
    lossy,
    document: origin.document,
    // A rewrite may name a keyword that an earlier one added.
    at: writtenPath({ document: origin.document, at }),
    tool: origin,
  }));
  return new Map(notes.map((note) => [`${toPointer(note.at)} ${note.message}`, note])).values();
}
