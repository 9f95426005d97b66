// Random schemas as source text, so that the same text can be read and run.
import fc from 'fast-check';

/** What a program imports from a package that tooldef does not know. */
export const outside = (z) => ({
  number: 7,
  text: 'abc',
  texts: ['x', 'y'],
  schema: z.string().optional(),
  shape: { extra: z.number() },
});

const split = (text: string) => text.trim().split(/\s*\|\s*/);
const oneOf = (text: string) => fc.constantFrom(...split(text));
const chain = (start, calls: string, maxLength = 3) =>
  fc.tuple(start, fc.uniqueArray(oneOf(calls), { maxLength })).map(([first, rest]) => first + rest.join(''));

function schemaText(major: 3 | 4, hasUnknowns: boolean) {
  const only = (version, text) => (major === version ? `| ${text}` : '');
  const unknown = (text) => (hasUnknowns ? `| ${text}` : '');
  const leaf = fc.oneof(
    chain(
      oneOf(
        `z.string() | z.coerce.string() ${only(4, 'z.email() | z.url() | z.uuid() | z.iso.date() | z.iso.datetime() | z.ipv4()')}`,
      ),
      `.min(1) | .max(20) | .length(3) | .regex(/^[a-c]+$/) | .trim() | .startsWith('a') | .describe('Text.')
      ${unknown('.max(outside.number) | .describe(outside.text)')}`,
    ),
    chain(fc.constant('z.string()'), '.email() | .url() | .uuid() | .datetime() | .date() | .base64()', 1),
    chain(
      oneOf(`z.number() | z.coerce.number() ${only(4, 'z.int() | z.int32()')}`),
      `.int() | .min(1) | .max(50) | .positive() | .nonnegative() | .lt(99) | .multipleOf(5) | .describe('A number.')
      ${unknown('.min(outside.number) | .max(outside.number)')}`,
    ),
    oneOf(`z.boolean() | z.boolean().default(false) | z.null() | z.any() | z.unknown() | z.date() | z.literal('a') | z.literal(1)
      | z.enum(['a', 'b']) | z.enum(['a', 'b', 'c']).exclude(['c']).default('a') | z.nativeEnum({ A: 'a', B: 'b' })
      | z.number().min(1).default(5) | z.string().default(() => 'abc') | z.string().catch('abc') | shared | shared.partial()
      | z.string().pipe(z.coerce.number()) | tree ${only(4, "z.literal(['a', 'b']) | z.stringbool() | z.string().prefault('a')")}
      ${unknown('outside.schema | z.enum(outside.texts) | z.string().default(outside.text) | z.object({ a: z.string(), ...outside.shape })')}`),
  );
  return fc.letrec((tie) => {
    const inner = tie('schema');
    const object = chain(
      fc.tuple(inner, inner).map(([a, b]) => `z.object({ a: ${a}, b: ${b} })`),
      `.strict() | .passthrough() | .partial() | .required() | .extend({ c: z.string() }) | .omit({ b: true }) | .merge(shared)
      | .catchall(z.number())`,
      2,
    );
    const of = (...forms: ((a, b) => string)[]) =>
      fc.tuple(fc.constantFrom(...forms), inner, inner).map(([form, a, b]) => form(a, b));
    const composed = of(
      (a) => `z.array(${a})`,
      (a) => `${a}.array().min(1).max(5)`,
      (a) => `z.record(z.string(), ${a})`,
      (a) => `z.record(z.enum(['a', 'b']), ${a})`,
      (a) => `z.lazy(() => ${a})`,
      (a) => `z.preprocess((value) => value, ${a})`,
      (a, b) => `z.union([${a}, ${b}])`,
      (a, b) => `z.tuple([${a}, ${b}])`,
      (a) => `z.object({ a: ${a} }).and(shared)`,
      (a) =>
        `z.discriminatedUnion('t', [z.object({ t: z.literal('a'), a: ${a} }), z.object({ t: z.literal('b') })])`,
    );
    const wrappers = `.optional() | .nullable() | .nullish() | .describe('More.') | .refine((value) => value !== 1) | .readonly()
      | .transform((value) => value) | .brand() ${only(4, ".meta({ title: 'Title', examples: [1] })")}`;
    return {
      schema: chain(fc.oneof({ maxDepth: 2 }, { arbitrary: leaf, weight: 3 }, object, composed), wrappers, 2),
    };
  }).schema;
}

/** What every schema may use. */
export const PRELUDE = `
const shared = z.object({ id: z.string().describe('The id.'), n: z.number().optional() });
const tree = z.object({ name: z.string(), children: z.lazy(() => z.array(tree)).optional() });
`;

export function randomSchemas(major: 3 | 4, hasUnknowns: boolean, seed: number, count: number): string[] {
  const schema = schemaText(major, hasUnknowns);
  const root = fc.tuple(schema, schema).map(([p, q]) => `z.object({ p: ${p}, q: ${q} })`);
  return fc.sample(root, { seed, numRuns: count });
}

/** The options that libraries and projects pass to each converter. */
export const OPTIONS = {
  3: [{}, { strictUnions: true, pipeStrategy: 'input' }, { pipeStrategy: 'output' }, { target: 'openApi3' }],
  4: [{ io: 'input', target: 'draft-7' }, { io: 'input' }, { target: 'draft-7' }, { unrepresentable: 'any' }],
};
