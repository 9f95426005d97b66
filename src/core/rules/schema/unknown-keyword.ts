import { observed } from '../../model/fact.js';
import type { JsonObject } from '../../model/json/value.js';
import { quote, words } from '../../model/text.js';
import { hasType, requiredOf } from '../../schema/query.js';
import { IRREGULAR, describeNode, pathOf, type SchemaNode } from '../../schema/schema-index.js';
import { isMisplacedParameter, unknownKeywordsIn } from '../../schema/vocabulary.js';
import { META_SCHEMA } from '../evidence.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule, type RuleDiagnostic } from '../rule.js';

/** By the keyword that is meant, what people write instead: in lower case, and without "_" or "-". */
const INVENTED: Record<string, string> = {
  optional: 'optional isoptional',
  required: 'isrequired mandatory',
  enum: 'options choices values allowed allowedvalues possiblevalues validvalues enumvalues',
  default: 'defaultvalue',
  description: 'desc help',
  pattern: 'regex regexp',
  type: 'datatype',
  items: 'itemtype itemstype elementtype',
  minimum: 'min minvalue',
  maximum: 'max maxvalue',
};

const MEANT = new Map(
  Object.entries(INVENTED).flatMap(([meant, keys]) => words(keys).map((key) => [key, meant])),
);

export const unknownKeyword = defineRule({
  id: 'unknown-keyword',
  scope: 'source',
  summary: 'Keys such as "optional", "choices" and "min" are not JSON Schema keywords.',
  why: 'Validators ignore them, so the constraint does not apply, and a client that validates schemas strictly refuses the tool. Only keys that are used instead of a real keyword are reported; extensions are not.',
  severity: 'warning',
  evidence: [META_SCHEMA, observed('tsmztech/mcp-server-salesforce#119', '2026-07-19')],
  fixable: true,
  outranks: ['misspelt-keyword'],
  example: () => inParameter('folder', { ...TEXT, optional: true }, TEXT),

  triggers: [IRREGULAR],
  schema({ index, report }) {
    for (const key of unknownKeywordsIn(index)) {
      const meant = MEANT.get(key.toLowerCase().replace(/[-_]/g, ''));
      if (!meant) continue;
      for (const node of index.with(key)) {
        if (isMisplacedParameter(key, node.schema[key])) continue;
        const isFlag = meant === 'optional' || meant === 'required';
        const diagnostic = isFlag ? flagFault(node, key, meant) : keywordFault(node, key, meant);
        if (diagnostic) report({ ...diagnostic, supersedes: [diagnostic.at] });
      }
    }
  },
});

function flagFault(node: SchemaNode, key: string, meant: 'optional' | 'required'): RuleDiagnostic {
  const at = pathOf(node, key);
  const flag = node.schema[key];
  const message = `${quote(key)} is not a JSON Schema keyword`;
  const help = 'Remove it. A parameter is optional unless the "required" of its object lists it.';
  if (typeof flag !== 'boolean' || node.keyword !== 'properties' || !node.parent)
    return { at, message: `${message}.`, help };
  const isRequired = requiredOf(node.parent.schema).includes(String(node.key));
  const isMeantRequired = flag === (meant === 'required');
  if (isRequired === isMeantRequired)
    return { at, message: `${message}.`, help, fix: [{ op: 'remove', path: at }] };
  return {
    at,
    message: `${message}, so ${describeNode(node)} is still ${isRequired ? 'required' : 'optional'}.`,
    help: `Remove it, and ${isRequired ? `delete ${describeNode(node)} from` : `list ${describeNode(node)} in`} the "required" of its object.`,
  };
}

function keywordFault(node: SchemaNode, key: string, meant: string): RuleDiagnostic | undefined {
  const keyword = forType(meant, node.schema);
  // Next to the real keyword it is the author's own data, such as the labels of a form.
  if (node.schema[keyword] !== undefined) return undefined;
  if (keyword === 'enum' && !Array.isArray(node.schema[key])) return undefined;
  return {
    at: pathOf(node, key),
    message: `${quote(key)} is not a JSON Schema keyword, so validators ignore it.`,
    help: `Did you mean ${quote(keyword)}?`,
  };
}

/** A bound has another keyword for a string and for an array. */
function forType(meant: string, schema: JsonObject): string {
  if (meant !== 'minimum' && meant !== 'maximum') return meant;
  const bound = meant.slice(0, 3);
  return hasType(schema, 'string') ? `${bound}Length` : hasType(schema, 'array') ? `${bound}Items` : meant;
}
