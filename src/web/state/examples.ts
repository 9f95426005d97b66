import { DEFAULT_SETTINGS, type Inputs } from './settings.js';

export interface Example extends Inputs {
  title: string;
}

export const FIRST_EXAMPLE: Example = {
  title: 'OpenAI Chat to MCP',
  ...DEFAULT_SETTINGS,
  text: `{
  "type": "function",
  "function": {
    "name": "get_weather",
    "description": "Get the current weather in a city.",
    "parameters": {
      "type": "object",
      "properties": {
        "city": { "type": "string", "description": "Such as Paris." },
        "unit": { "type": "string", "enum": ["celsius", "fahrenheit"] }
      },
      "required": ["city"]
    }
  }
}
`,
};

export const EXAMPLES: readonly Example[] = [
  FIRST_EXAMPLE,
  {
    title: 'A broken tool, with fixes',
    to: 'openai-chat',
    adapt: false,
    text: `{
  "name": "search_orders",
  "description": "Find a customer's orders.",
  "input_schema": {
    "type": "object",
    "properties": {
      "customer": { "type": "str", "required": true },
      "min_total": { "type": "float" },
      "tags": { "type": "array" }
    }
  }
}
`,
  },
  {
    title: 'MCP in YAML, adapted to strict mode',
    to: 'openai-responses:strict',
    adapt: true,
    text: `tools:
  - name: create_event
    title: Create an event
    description: Add an event to the user's calendar.
    inputSchema:
      type: object
      properties:
        summary: { type: string, maxLength: 120 }
        start: { type: string, format: date-time }
        guests:
          type: array
          items: { type: string, format: email }
          uniqueItems: true
      required: [summary, start]
    annotations:
      destructiveHint: false
`,
  },
  {
    title: 'A Python dict to Gemini',
    to: 'gemini-declarations',
    adapt: false,
    text: `tools = [
    {
        "name": "get_stock_price",
        "description": "Get the latest price of a share.",
        "input_schema": {
            "type": "object",
            "properties": {
                "ticker": {"type": "string", "description": "Such as ACME."},
                "after_hours": {"type": "boolean", "default": False},
            },
            "required": ["ticker"],
        },
    },
]
`,
  },
  {
    title: 'A JavaScript literal to Anthropic',
    to: 'anthropic',
    adapt: false,
    text: `const tools = [
  {
    type: 'function',
    name: 'send_message',
    description: 'Send a message to a channel.',
    strict: true,
    parameters: {
      type: 'object',
      properties: {
        channel: { type: 'string' },
        text: { type: 'string' },
      },
      required: ['channel', 'text'],
      additionalProperties: false,
    },
  },
];
`,
  },
  {
    title: 'A Zod tool to OpenAI',
    to: 'openai-responses',
    adapt: false,
    text: `server.registerTool(
  'find_orders',
  {
    description: 'Find the orders of a customer.',
    inputSchema: z.object({
      customer: z.string().describe('The id of the customer.'),
      state: z.enum(['open', 'paid']).optional().describe('Only orders in this state.'),
    }),
    annotations: { readOnlyHint: true },
  },
  findOrders,
);
`,
  },
];
