import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { ROOT } from './project.js';

const Filter = z.object({
  field: z.string(),
  value: z.union([z.string(), z.number()]).nullish(),
  get and() {
    return z.array(Filter).optional();
  },
});

const Shape = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('circle'), radius: z.number().positive(), label: z.string().optional() }),
  z.strictObject({
    kind: z.literal('box'),
    size: z.tuple([z.int(), z.string()]),
    label: z.string().nullable(),
  }),
]);

const ZOD_SCHEMAS = {
  'rows/search': z.object({
    filter: Filter,
    limit: z.int().min(1).max(2).default(1),
    site: z.url().optional(),
  }),
  draw: z.object({ shapes: z.array(Shape).min(1), colour: z.enum(['red', 'blue']).optional() }),
  draw_one: Shape,
  request: z.object({ $filter: z.string(), 'page[size]': z.int().optional(), day: z.iso.date().nullish() }),
  label: z.object({ labels: z.record(z.string(), z.string()), note: z.string().optional() }),
  merge: z.intersection(z.object({ a: z.string().optional() }), z.object({ b: z.boolean().optional() })),
  ping: z.object({}),
};

const example = parse(readFileSync(join(ROOT, 'fixtures/example/tools/orders.yaml'), 'utf8'));

/** MCP tools with the schemas that Zod writes, and those of the example project. */
export const REAL_TOOLS = [
  ...Object.entries(ZOD_SCHEMAS).map(([name, schema]) => ({
    name,
    description: `Does ${name}.`,
    inputSchema: { type: 'object', ...JSON.parse(JSON.stringify(z.toJSONSchema(schema, { io: 'input' }))) },
  })),
  ...(example.tools ?? example),
];
