import { unique } from '../../../model/collections.js';
import { isObject, type JsonObject } from '../../../model/json/value.js';
import type { Limits } from '../../../targets/limits.js';
import { regexFeatures, type RegexFeature } from '../../../schema/regex.js';
import type { SchemaNode } from '../../../schema/schema-index.js';
import { listOf } from '../../../model/text.js';
import { moveToDescription } from './move-to-description.js';
import { guardNegations } from './negations.js';
import { nodeRewrite, NO_INVERSE, schemaRewrite } from '../rewrite.js';

export const moveRefusedFormat = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { format } = node;
  const allowed = editor.limits.stringFormats?.allowed;
  if (typeof format !== 'string' || !allowed || allowed.includes(format)) return node;
  return moveToDescription(node, ['format'], editor, 'this format');
});

export const adaptPattern = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { pattern } = node;
  if (typeof pattern !== 'string' || refusedFeatures(pattern, editor.limits).length === 0) return node;
  const unnamed = withoutGroupNames(pattern);
  const features = refusedFeatures(unnamed, editor.limits);
  if (features.length > 0) return moveToDescription(node, ['pattern'], editor, listOf(features, 'or'));
  editor.note(node, ['pattern'], `Removed the group names from the pattern of ${editor.describeNode(node)}.`);
  return editor.edit(node, { pattern: unnamed });
});

/** "additionalProperties" is removed too, because it would otherwise apply to the keys that the patterns matched. */
export const movePatternProperties = nodeRewrite(NO_INVERSE, (node, editor) => {
  const features = refusedInKeys(node, editor.limits);
  const keywords = features.length > 0 ? ['patternProperties', 'additionalProperties'] : [];
  return moveToDescription(node, keywords, editor, listOf(features, 'or'));
});

export const guardNegatedPatterns = schemaRewrite(NO_INVERSE, (editor) => {
  const { index, limits } = editor;
  const losesPattern = ({ schema }: SchemaNode): boolean =>
    refusedInKeys(schema, limits).length > 0 ||
    (typeof schema.pattern === 'string' &&
      refusedFeatures(withoutGroupNames(schema.pattern), limits).length > 0);
  const loosened = [...index.with('pattern'), ...index.with('patternProperties')].filter(losesPattern);
  if (loosened.length > 0) editor.rewriteAll(guardNegations(loosened, editor));
});

function refusedInKeys({ patternProperties }: JsonObject, limits: Limits): RegexFeature[] {
  if (!isObject(patternProperties)) return [];
  return unique(Object.keys(patternProperties).flatMap((pattern) => refusedFeatures(pattern, limits)));
}

function refusedFeatures(pattern: string, { patterns }: Limits): RegexFeature[] {
  if (!patterns) return [];
  return [...regexFeatures(pattern)].filter((feature) =>
    patterns.some(({ features, tolerated }) => !tolerated && features.includes(feature)),
  );
}

/** Names only matter to a pattern that refers back to them. */
function withoutGroupNames(pattern: string): string {
  if (pattern.includes('\\k<')) return pattern;
  return pattern.replace(/\\[\s\S]|\[(?:\\[\s\S]|[^\]\\])*\]?|\(\?<\w+>/g, (token) =>
    token.startsWith('(') ? '(' : token,
  );
}
