import { byCodeUnit, memoise } from '../../model/collections.js';
import type { TracedSchema } from '../../model/traced-schema.js';
import { VALIDITY_RULES } from '../../rules/validity.js';
import type { Rule, RuleDiagnostic } from '../../rules/rule.js';
import { COMBINATORS } from '../../schema/keywords.js';
import { SchemaIndex } from '../../schema/schema-index.js';
import { sourcePath } from '../../schema/traced.js';
import type { Limits } from '../../targets/limits.js';
import type { Target } from '../../targets/target.js';
import { needsSelfContainedNodes } from './capabilities.js';
import { CannotAdapt } from './outcome.js';
import { NO_INVERSE, schemaRewrite } from './rewrite.js';

/** Adapting uses the rules, so that it cannot disagree with the check that follows it. */
export function diagnosticsOf(rule: Rule, index: SchemaIndex, limits: Limits): RuleDiagnostic[] {
  const diagnostics: RuleDiagnostic[] = [];
  const { root, dialect } = index;
  rule.schema?.({
    index,
    root: root.schema,
    role: 'input',
    dialect,
    limits,
    allLimits: limits,
    report: (each) => diagnostics.push(each),
  });
  return diagnostics;
}

/** By id, so that the reason that is given does not depend on the order of the registry. */
const SCHEMA_RULES = VALIDITY_RULES.filter(({ schema }) => schema).sort((a, b) => byCodeUnit(a.id, b.id));

/** Merging a malformed schema could hide the mistake and lose what the author meant. */
export const failAtMistake = schemaRewrite(NO_INVERSE, (editor) => {
  const { index, limits, root } = editor;
  const mergesRoot = limits.rootKeywords && [...COMBINATORS, '$ref'].some((keyword) => keyword in root);
  if (!mergesRoot && !needsSelfContainedNodes(limits)) return;
  for (const rule of SCHEMA_RULES.filter(({ severity }) => severity === 'error')) {
    const mistake = diagnosticsOf(rule, index, {}).find(({ atMost }) => !atMost);
    if (mistake)
      throw editor.cannotAdapt(root, `its schema has a mistake (${rule.id})`, mistake.help, mistake.at);
  }
});

/** The rules for the limits in which a variant differs from its plain target. */
const ownRulesOf = memoise(({ limits, plain }: Target) => {
  const isOwn = (key: keyof Limits): boolean =>
    limits[key] !== undefined && limits[key] !== plain.limits[key];
  return SCHEMA_RULES.filter((rule) => rule.scope === 'target' && rule.limits.some(isOwn));
});

/** What a variant still refuses and the plain target would accept, such as a schema that is too large or too deep. */
export function remainingRefusal(schema: TracedSchema, variant: Target): CannotAdapt | undefined {
  const index = new SchemaIndex(schema.root, schema.dialect);
  for (const rule of ownRulesOf(variant)) {
    const refusal = diagnosticsOf(rule, index, variant.limits).find(({ fact }) => fact?.severity === 'error');
    if (!refusal) continue;
    const { at, message, constraint } = refusal;
    const reason = message.charAt(0).toLowerCase() + message.slice(1, -1);
    return new CannotAdapt(sourcePath(schema, at), constraint ? `${reason} (${constraint})` : reason);
  }
  return undefined;
}
