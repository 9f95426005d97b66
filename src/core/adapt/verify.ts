import { type Limits, type Profile } from '../targets/limits.js';
import { RULES } from '../rules/registry.js';
import type { Complaint, Rule } from '../rules/rule.js';
import { COMBINATORS } from '../schema/keywords.js';
import { SchemaIndex } from '../schema/schema-index.js';
import { sourcePath, type TracedSchema } from '../schema/traced.js';
import { SchemaEditor } from './schema-editor.js';
import { needsWholeNodes } from './capabilities.js';
import { CannotAdapt } from './outcome.js';

/** Adapting asks the rules, so that it cannot disagree with the check that follows it. */
export function complaintsOf(
  rule: Rule,
  hook: 'anySchema' | 'schemaAsSent',
  index: SchemaIndex,
  limits: Limits,
): Complaint[] {
  const complaints: Complaint[] = [];
  const { root, dialect } = index;
  rule[hook]?.({
    index,
    root: root.schema,
    role: 'input',
    dialect,
    limits,
    report: (each) => complaints.push(each),
  });
  return complaints;
}

/** Merging a malformed schema could swallow the mistake, and with it what the author meant. */
export function stopAtMistake(editor: SchemaEditor): void {
  const { index, limits, root } = editor;
  const mergesRoot = limits.rootKeywords && [...COMBINATORS, '$ref'].some((keyword) => keyword in root);
  if (!mergesRoot && !needsWholeNodes(limits)) return;
  for (const rule of RULES.filter(({ severity }) => severity === 'error')) {
    const mistake = complaintsOf(rule, 'anySchema', index, limits).find(
      ({ unsure, severity = 'error' }) => !unsure && severity === 'error',
    );
    if (mistake)
      throw editor.obstacle(root, `its schema has a mistake (${rule.id})`, mistake.help, mistake.at);
  }
}

/** What a variant still refuses and the plain format would take, such as a schema that is too large or too deep. */
export function remainingRefusal(
  schema: TracedSchema,
  variant: Profile,
  plain: Profile,
): CannotAdapt | undefined {
  const { limits } = variant;
  const index = new SchemaIndex(schema.root, schema.dialect);
  const isOwn = (key: keyof Limits): boolean =>
    limits[key] !== undefined && limits[key] !== plain.limits[key];
  for (const rule of RULES.filter((each) => each.limits?.some(isOwn))) {
    const refusal = complaintsOf(rule, 'schemaAsSent', index, limits).find(
      ({ fact }) => fact?.severity === 'error',
    );
    if (!refusal) continue;
    const { at, problem, constraint } = refusal;
    const reason = problem.charAt(0).toLowerCase() + problem.slice(1, -1);
    return new CannotAdapt(sourcePath(schema, at), constraint ? `${reason} (${constraint})` : reason);
  }
  return undefined;
}
