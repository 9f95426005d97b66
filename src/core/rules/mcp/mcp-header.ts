import { quote, quoteAll } from '../../model/text.js';
import { describeNode, pathOf, type SchemaNode } from '../../schema/schema-index.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule, type RuleDiagnostic } from '../rule.js';

const KEYWORD = 'x-mcp-header';
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const TYPES = ['string', 'integer', 'boolean'];

export const mcpHeader = defineRule({
  id: 'mcp-header',
  scope: 'target',
  summary: '"x-mcp-header" must be a unique header name, on a plain string, integer or boolean parameter.',
  why: 'It mirrors an argument into an HTTP header. Clients on Streamable HTTP must drop a tool that breaks its rules, and the SDKs do not check them when the tool is defined.',
  limits: ['headerAnnotations'],
  example: () =>
    inParameter('region', { ...TEXT, [KEYWORD]: 'The Region' }, { ...TEXT, [KEYWORD]: 'Region' }),

  triggers: [KEYWORD],
  schema({ index, limits, report }) {
    const taken = new Map<string, SchemaNode>();
    for (const node of index.with(KEYWORD)) {
      const fault = faultOf(node, taken);
      if (fault) report({ at: pathOf(node, KEYWORD), fact: limits.headerAnnotations, ...fault });
    }
  },
});

function faultOf(
  node: SchemaNode,
  taken: Map<string, SchemaNode>,
): Pick<RuleDiagnostic, 'message' | 'help'> | undefined {
  const { [KEYWORD]: name = null, type } = node.schema;
  if (typeof name !== 'string' || !TOKEN.test(name)) {
    return {
      message: `${quote(name)} is not an HTTP header name.`,
      help: "Use letters, digits and !#$%&'*+-.^_`|~.",
    };
  }
  if (!node.parent || !isReachedByProperties(node)) {
    return {
      message: `"${KEYWORD}" is set on ${describeNode(node)} below something other than "properties".`,
      help: 'Remove it, or move the parameter out of arrays, unions and definitions.',
    };
  }
  if (typeof type !== 'string' || !TYPES.includes(type)) {
    return {
      message: `"${KEYWORD}" is set on ${describeNode(node)}, whose type is not exactly ${quoteAll(TYPES, 'or')}.`,
      help: 'Change the type, or remove it.',
    };
  }
  const first = taken.get(name.toLowerCase());
  taken.set(name.toLowerCase(), first ?? node);
  return (
    first && {
      message: `Header ${quote(name)} is already used by ${describeNode(first)}.`,
      help: 'Rename one. Header names are case-insensitive.',
    }
  );
}

function isReachedByProperties({ parent, keyword }: SchemaNode): boolean {
  return !parent || (keyword === 'properties' && isReachedByProperties(parent));
}
