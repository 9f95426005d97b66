import type { Note } from '../model/note.js';
import type { Target } from '../model/format.js';
import { existingPart, toPointer, type Path } from '../model/json/path.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { Profile } from '../targets/limits.js';
import { toOpenApi } from '../schema/openapi.js';
import type { TracedSchema } from '../schema/traced.js';
import { partPath, type Origin, type Tool } from '../model/tool.js';
import { adaptOutputSchema, adaptSchema } from './adapt-schema.js';
import { remainingRefusal } from './verify.js';
import { renameTools } from './names.js';
import { CannotAdapt, type Adapted, type Change } from './outcome.js';
import { overBudget } from './strict-budgets.js';

export interface AdaptedTools {
  tools: Tool[];
  changes: Note[];
  problems: Diagnostic[];
}

/** A tool adapted for the plain format, and the attempt at its strict or OpenAPI form if one is wanted. */
interface Plan {
  tool: Tool;
  changes: Change[];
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
): AdaptedTools {
  const { plain, strict } = target.format.profiles;
  const plans = tools.map((tool) => planFor(tool, target));
  const candidates = plans.flatMap(({ tool, variant }) =>
    tool.strict && variant && !variant.obstacle ? { tool, schema: variant.schema } : [],
  );
  const unaffordable = overBudget(candidates, strict?.limits.strictBudgets ?? []);
  const renamings = renameTools(
    tools.flatMap(({ name }) => name ?? []),
    reservedNames,
    plain,
  );

  const result: AdaptedTools = { tools: [], changes: [], problems: [] };
  for (const plan of plans) {
    let { tool, changes } = plan;
    const obstacle = plan.variant?.obstacle ?? unaffordable.get(tool);
    if (obstacle) {
      result.problems.push(fallback(tool, obstacle, target));
      if (tool.strict) tool = { ...tool, strict: false };
    } else if (plan.variant) {
      tool = withSchemas(tool, plan.variant.schema, tool.outputSchema);
      changes = [...changes, ...plan.variant.changes];
    }
    const renaming = tool.name === undefined ? undefined : renamings.get(tool.name);
    if (renaming) {
      tool = { ...tool, name: renaming.name };
      changes = [{ at: partPath(tool, 'name'), message: renaming.message, lossy: false }, ...changes];
    }
    result.tools.push(tool);
    for (const note of notesOn(tool, changes)) result.changes.push(note);
  }
  return result;
}

/** The variant starts from the plain result, so a tool that fell back falls back again when it is adapted twice. */
function planFor(tool: Tool, target: Target): Plan {
  const { plain, strict, openapi } = target.format.profiles;
  const input = tool.schema && adaptSchema(tool.schema, plain);
  const output = tool.outputSchema && adaptOutputSchema(tool.outputSchema, plain);
  const profile = target.variant === 'openapi' ? openapi : tool.strict ? strict : undefined;
  const changes = [...(input?.changes ?? []), ...(output?.changes ?? [])];
  let adapted = withSchemas(tool, input?.schema, output?.schema);
  if (tool.description === '' && plain.limits.emptyDescription) {
    adapted = { ...adapted, description: undefined };
    const message = `Left out the empty description, because ${plain.name} does not take one.`;
    changes.push({ at: partPath(tool, 'description'), message, lossy: false });
  }
  return {
    tool: adapted,
    changes,
    variant: input && profile && (input.obstacle ? input : adaptFurther(input.schema, profile, target)),
  };
}

function adaptFurther(plainSchema: TracedSchema, profile: Profile, { format, variant }: Target): Adapted {
  const adapted = adaptSchema(plainSchema, profile);
  if (adapted.obstacle) return adapted;
  const schema = variant === 'openapi' ? toOpenApi(adapted.schema) : adapted.schema;
  return { ...adapted, schema, obstacle: remainingRefusal(schema, profile, format.profiles.plain) };
}

function withSchemas(tool: Tool, schema: Tool['schema'], outputSchema: Tool['outputSchema']): Tool {
  return schema === tool.schema && outputSchema === tool.outputSchema
    ? tool
    : { ...tool, schema, outputSchema };
}

function fallback({ origin }: Tool, { at, reason, help }: CannotAdapt, target: Target): Diagnostic {
  const outcome =
    target.variant === 'openapi' ? 'gets "parametersJsonSchema" instead of "parameters"' : 'stays non-strict';
  return {
    rule: 'adapt-fallback',
    severity: 'warning',
    file: origin.file,
    at: writtenPart(origin, at),
    tool: origin,
    target: target.id,
    problem: `The tool ${outcome}, because ${reason}.`,
    help,
  };
}

/** Each copy of a definition is rewritten, but the source has only one place to say so. */
function notesOn({ origin }: Tool, changes: readonly Change[]): Iterable<Note> {
  const notes = changes.map((change) => ({
    ...change,
    file: origin.file,
    at: writtenPart(origin, change.at),
    tool: origin,
  }));
  return new Map(notes.map((note) => [`${toPointer(note.at)} ${note.message}`, note])).values();
}

/** A rewrite may name a keyword that an earlier one added. */
function writtenPart({ entry, path }: Origin, at: Path): Path {
  return [...path, ...existingPart(entry, at.slice(path.length))];
}
