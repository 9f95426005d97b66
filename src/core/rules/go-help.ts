import type { RuleId } from '../model/rule-id.js';

// Help in the words of Go's libraries. `code-help.ts` says how a case is chosen.

type Helps = Partial<Record<RuleId, string | Record<string, string>>>;

const WHAT_IT_MEANS = 'what it means and which values it accepts';

export const MCP_GO: Helps = {
  'optional-property': 'Add mcp.Required(), and say in the description which value means "not set".',
  'array-needs-items':
    'Add mcp.WithStringItems(), or mcp.Items() with the schema of an item, such as map[string]any{"type": "string"}.',
  'missing-type': 'Declare it with a type, such as mcp.WithString(), instead of mcp.WithAny().',
  'boolean-required':
    'Remove mcp.Required() from the items. To require the list, give it to mcp.WithArray().',
  'open-object': {
    root: 'Add mcp.WithSchemaAdditionalProperties(false), which mcp-go has from 0.44 on.',
    any: 'List its properties in mcp.Properties(), and add mcp.AdditionalProperties(false).',
  },
  'empty-object': 'List its properties in mcp.Properties().',
  'missing-description': 'Add mcp.WithDescription() with what the tool does and when to use it.',
  'missing-parameter-description': `Add mcp.Description() with ${WHAT_IT_MEANS}.`,
  'contradictory-hints': {
    destructiveHint:
      'If the tool only reads, add mcp.WithDestructiveHintAnnotation(false): mcp.NewTool() sets it to true. If not, remove the read-only hint.',
  },
};

const STRUCT: Helps = {
  'array-needs-items': 'Give the slice an element type other than any, such as []string.',
  'missing-type': 'Give the field a type other than any.',
  'boolean-schema': 'Give the field, or the elements of its slice or map, a type other than any.',
  'open-object': { map: 'Replace the map with a struct that lists its fields.' },
  'empty-object': 'Replace the map with a struct that lists its fields.',
};

export const GO_STRUCT: Helps = {
  ...STRUCT,
  'optional-property':
    'Remove omitempty from its json tag, and say in the description which value means "not set".',
  'missing-parameter-description': `Add a tag with ${WHAT_IT_MEANS}, such as \`jsonschema:"The text to find"\`.`,
  'type-list':
    'A pointer or a slice may be null. Instead of a pointer, use its type with omitempty. For a slice, make the schema with jsonschema.For, set the property\'s Type to "array" and its Types to nil, and give that to the tool.',
};

export const INVOPOP: Helps = {
  ...STRUCT,
  'optional-property':
    'Add "required" to its jsonschema tag, and say in the description which value means "not set".',
  'missing-parameter-description': `Add a tag with ${WHAT_IT_MEANS}, such as \`jsonschema_description:"The text to find"\`.`,
};

export const GO_SCHEMA: Helps = {
  'optional-property': 'Add its name to Required, and say in the description which value means "not set".',
  'array-needs-items': 'Add Items with the schema of an item, such as &jsonschema.Schema{Type: "string"}.',
  'missing-type': 'Give it a Type, or an AnyOf of the types that it may have.',
  'boolean-schema': 'Give it a Type. A Schema without any field is sent as true.',
  'empty-object': 'List its fields in Properties.',
  'undeclared-required': 'Add it to Properties, or remove it from Required.',
  'missing-parameter-description': `Add a Description with ${WHAT_IT_MEANS}.`,
};
