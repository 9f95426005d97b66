import { dump } from 'js-yaml';
import type { Syntax } from '../../src/core/documents/parser.js';
import { LIMITS } from '../../src/core/model/input-limits.js';

export type Files = Record<string, string>;

export function times<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}

/** An MCP tool of ordinary size that every provider accepts or, if `isFaulty`, one with a wrong type name. */
export function tool(id: number, isFaulty = false): object {
  return {
    name: `book_shipment_${id}`,
    description: `Book a shipment from depot ${id} and return its tracking number.`,
    inputSchema: {
      type: 'object',
      properties: {
        reference: { type: 'string', description: `The order's reference at depot ${id}.` },
        weight: { type: isFaulty ? 'float' : 'number', description: 'In kilograms.', maximum: 30 + id },
        service: {
          type: 'string',
          description: 'How fast to deliver.',
          enum: ['standard', 'express', `zone_${id}`],
        },
        parcels: { type: 'array', description: 'The barcode of each parcel.', items: { type: 'string' } },
        address: {
          type: 'object',
          description: 'Where to deliver.',
          properties: { street: { type: 'string' }, [`postcode_${id % 50}`]: { type: 'string' } },
          required: ['street'],
        },
      },
      required: ['reference', 'address'],
    },
  };
}

function serialise(value: unknown, syntax: Syntax): string {
  return syntax === 'json' ? `${JSON.stringify(value, null, 2)}\n` : dump(value, { noRefs: true });
}

export function toolFiles(
  files: number,
  toolsEach: number,
  syntax: Syntax = 'json',
  isFaulty = false,
): Files {
  const toolsOf = (file: number): object[] => times(toolsEach, (i) => tool(file * toolsEach + i, isFaulty));
  return Object.fromEntries(
    times(files, (file) => [`tools/${file}.${syntax}`, serialise(toolsOf(file), syntax)]),
  );
}

/** Package manifests and pipelines, which have names, descriptions and parameters too. */
export function unrelatedFiles(files: number): Files {
  const manifest = (id: number): object => ({
    name: `package-${id}`,
    description: `Package number ${id}.`,
    dependencies: Object.fromEntries(times(30, (i) => [`library-${id + i}`, `^${i}.0.0`])),
  });
  const pipeline = (id: number): object => ({
    name: `pipeline-${id}`,
    parameters: times(4, (i) => ({ name: `input-${i}`, type: 'string' })),
    steps: times(12, (i) => ({ name: `Step ${i}`, run: `make target-${id + i}` })),
  });
  return Object.fromEntries(
    times(files, (id) => {
      const syntax = id % 2 ? 'yaml' : 'json';
      return [`packages/${id % 500}/${id}.${syntax}`, serialise((id % 2 ? pipeline : manifest)(id), syntax)];
    }),
  );
}

/** Ordinary modules that say "description", "parameters" and "schema" too. One in 500 defines a tool, if any do. */
export function sourceFiles(files: number, withTools: boolean): Files {
  const inTypeScript = (id: number): string => `/** Describes order ${id} for the toolbar. */
export async function describeOrder${id}(order: Order, parameters: Query): Promise<Summary> {
  const schema = await schemaOf(order, parameters);
  return { name: 'order-${id}', description: "An order.", total: order.items.length * ${id}, schema };
}
`;
  const inPython = (
    id: number,
  ): string => `def describe_order_${id}(order: Order, parameters: dict, full: bool = False):
    """Describes order ${id}."""
    schema = schema_of(order, parameters)
    return {"name": "order-${id}", "description": "An order.", "total": len(order.items) * ${id}, "schema": schema}

`;
  return Object.fromEntries(
    times(files, (id) => {
      const [extension, write] = id % 3 ? ['ts', inTypeScript] : ['py', inPython];
      const tools = withTools && id % 500 === 0 ? `tools = ${serialise([tool(id)], 'json')}` : '';
      return [`src/${id % 100}/${id}.${extension}`, times(20, (i) => write(id + i)).join('') + tools];
    }),
  );
}

const withDefault = (value: string): string =>
  `{"name": "a", "inputSchema": {"type": "object", "default": ${value}}}`;
const smallTools = (): string[] =>
  times(LIMITS.toolsPerFile * 10, (i) => `{"name": "t${i}", "inputSchema": {"type": "object"}}`);
const nested = (): string => withDefault('['.repeat(100_000) + ']'.repeat(100_000));

/** One input that exceeds each of tooldef's limits. */
export const OVER_LIMIT: Record<string, () => string> = {
  'too-large.json': () => withDefault(`"${'x'.repeat(LIMITS.fileBytes)}"`),
  'too-many-tools.json': () => `[${smallTools().join(',\n')}]`,
  'too-many-tools.jsonl': () => smallTools().join('\n'),
  'too-many-tools.yaml': () => `- ${smallTools().join('\n- ')}`,
  'too-many-values.json': () => withDefault(`[${'{},'.repeat(5_000_000)}{}]`),
  'too-many-values.yaml': () => withDefault(`[${'{},'.repeat(5_000_000)}{}]`),
  'too-deep.json': nested,
  'too-deep.yaml': nested,
  'too-many-aliases.yaml': () =>
    [
      'a0: &a0 [x]',
      ...times(50, (i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`),
      `tools: [${withDefault('*a50')}]`,
    ].join('\n'),
};
