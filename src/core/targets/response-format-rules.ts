import type { RuleId } from '../model/rule-id.js';
import type { Target } from './target.js';

/** These rules are about the arguments of a call. */
const ONLY_FOR_TOOLS: readonly RuleId[] = [
  'missing-parameter-description',
  'parameter-name',
  'object-needs-properties',
];

/** Anthropic and Gemini also accept an array, a string or a union as the whole response. OpenAI requires an object. */
const ROOT_RULES: readonly RuleId[] = ['root-type', 'root-keyword'];

/** The rules about a whole tool or request that apply too. */
export const ALSO_FOR_RESPONSE_FORMATS: readonly RuleId[] = ['tool-name', 'strict-budget'];

/** Whether a rule applies to a response format for this target, as it does to a tool. */
export function appliesToResponseFormat(rule: RuleId, { id, format, strict }: Target): boolean {
  if (rule === 'tool-name') return id.startsWith('openai');
  if (rule === 'object-needs-properties' && strict) return true;
  if (ONLY_FOR_TOOLS.includes(rule)) return false;
  return (
    !ROOT_RULES.includes(rule) ||
    (format.id.startsWith('openai') && (strict === true || rule === 'root-type'))
  );
}
