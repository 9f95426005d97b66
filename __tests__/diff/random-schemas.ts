/** Small schemas over nearly every keyword, edits of them, and values. Few names and numbers, so that they often meet. */
export function randomSchemas(seed: number) {
  // Mulberry32
  const random = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let t = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(random() * limit);
  const pick = (values) => values[below(values.length)];
  const times = (count, make) => Array.from({ length: count }, make);
  const some = (values) => [...new Set(times(1 + below(3), () => pick(values)))];

  const NAMES = ['a', 'b', 'xa'];
  const NUMBERS = [-1, 0, 0.5, 1, 2, 3, 4, 6];
  const SCALARS = [...NUMBERS, '', 'a', 'b', 'ab', 'ba', 'aab', 'A1', true, false, null];
  const PATTERNS = ['^a', 'b$', '^[ab]*$', '^a+b?$', '^(?!b)', '^x', '\\d', '^.{2}$'];
  const TYPES = ['string', 'integer', 'number', 'boolean', 'null', 'array', 'object'];

  const value = (depth = 2) => {
    const kind = depth === 0 ? 0 : below(4);
    if (kind < 2) return pick(SCALARS);
    if (kind === 2) return times(below(4), () => value(depth - 1));
    return Object.fromEntries(times(below(4), () => [pick([...NAMES, 'z']), value(depth - 1)]));
  };
  const limit = (keywords, values) => () => ({ [pick(keywords.split(' '))]: pick(values) });
  const named = (names, make) => Object.fromEntries(some(names).map((name) => [name, make()]));
  const leaves = [
    () => ({ type: pick(TYPES) }),
    () => ({ type: some(TYPES) }),
    () => ({ enum: some(SCALARS) }),
    () => ({ const: value(1) }),
    limit('minimum maximum exclusiveMinimum exclusiveMaximum', NUMBERS),
    limit('multipleOf', [0.5, 2, 3]),
    limit('minLength maxLength minItems maxItems minProperties maxProperties', [0, 1, 2]),
    limit('pattern', PATTERNS),
    () => ({ uniqueItems: true }),
    () => ({ required: some(NAMES) }),
    () => ({ dependentRequired: { [pick(NAMES)]: some(NAMES) } }),
    () => ({ propertyNames: { pattern: pick(PATTERNS) } }),
  ];
  const keywords = (depth) => {
    if (depth === 0 || random() < 0.4) return pick(leaves)();
    const inner = () => schema(depth - 1);
    // A reference only ever represents a part of the value, so that validation ends.
    const part = () => (random() < 0.15 ? pick([false, true, { $ref: '#/$defs/D' }]) : inner());
    return pick([
      () => ({ type: 'object', properties: named(NAMES, part) }),
      () => ({ properties: named(NAMES, part), additionalProperties: pick([false, part()]) }),
      () => ({ patternProperties: named(PATTERNS, part) }),
      () => ({ dependentSchemas: named(NAMES, inner) }),
      () => ({ type: 'array', items: part() }),
      () => ({ prefixItems: times(1 + below(2), part) }),
      () => ({ contains: inner(), ...(random() < 0.5 && limit('minContains maxContains', [1, 2])()) }),
      () => ({ [pick(['anyOf', 'oneOf', 'allOf'])]: times(1 + below(3), inner) }),
      () => ({ anyOf: times(2, inner) }),
      () => ({ not: inner() }),
      () => ({ if: inner(), [pick(['then', 'else'])]: inner() }),
    ])();
  };
  const schema = (depth) => Object.assign({}, ...times(1 + below(2), () => keywords(depth)));

  const edit = (node, depth = 2) => {
    if (typeof node === 'boolean') return schema(0);
    const keyword = pick(Object.keys(node));
    const inner = node[keyword];
    if (random() < 0.7) {
      if (/^(not|if|then|else|items|contains|additionalProperties)$/.test(keyword))
        return { ...node, [keyword]: edit(inner, 1) };
      if (/^(anyOf|oneOf|allOf|prefixItems|properties|patternProperties|dependentSchemas)$/.test(keyword)) {
        const key = pick(Object.keys(inner));
        return { ...node, [keyword]: Object.assign(structuredClone(inner), { [key]: edit(inner[key], 1) }) };
      }
    }
    const rest = Object.fromEntries(Object.entries(node).filter(([key]) => key !== keyword));
    return pick([
      rest,
      { ...node, ...keywords(depth) },
      { ...rest, ...keywords(depth) },
      { anyOf: [node, schema(1)] },
    ]);
  };

  const tool = (v, D) => ({ type: 'object', properties: { v }, required: ['v'], $defs: { D } });
  return {
    value: () => ({ v: value() }),
    pair() {
      const [v, D] = [schema(2), schema(1)];
      const after = random() < 0.1 ? tool(v, edit(D)) : tool(random() < 0.1 ? schema(2) : edit(v), D);
      return JSON.parse(JSON.stringify({ before: tool(v, D), after }));
    },
  };
}

/** Ajv lets an empty array pass a `contains` that is next to `prefixItems`, so it is given the two apart. */
export function forAjv(schema) {
  return JSON.parse(JSON.stringify(schema), (_, node) => {
    if (node?.contains === undefined) return node;
    const { contains, minContains, maxContains, ...rest } = node;
    return { ...rest, allOf: [...(rest.allOf ?? []), { contains, minContains, maxContains }] };
  });
}
