import { isDeepStrictEqual } from 'node:util';
import { zodToJsonSchema } from 'zod-to-json-schema';
import { OPTIONS, outside, PRELUDE } from './programs.js';

/** A definition without the parts at these JSON Pointers. */
export function without(definition, pointers: string[]) {
  const copy = { root: JSON.parse(JSON.stringify(definition)) };
  for (const pointer of pointers) {
    const steps = `root${pointer}`.split('/').map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
    delete steps.slice(0, -1).reduce((value, step) => value?.[step], copy)?.[steps.at(-1)];
  }
  return copy.root;
}

const optionsOf = (major, i) => OPTIONS[major][i % OPTIONS[major].length];

/** A project whose server lists each schema as a tool. */
export function filesOf(schemas: string[], { major, version, module = 'zod' }) {
  const convert = major === 3 ? 'zodToJsonSchema' : 'z.toJSONSchema';
  const tools = schemas.map(
    (schema, i) =>
      `{ name: 't${i}', inputSchema: ${convert}(${schema}, ${JSON.stringify(optionsOf(major, i))}) },`,
  );
  return {
    'package.json': JSON.stringify({ dependencies: { zod: version, 'zod-to-json-schema': '3.25.2' } }),
    'server.js': `
      import { Server } from '@modelcontextprotocol/sdk/server/index.js';
      import { ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
      import { outside } from 'elsewhere';
      import { z } from '${module}';
      import { zodToJsonSchema } from 'zod-to-json-schema';
      ${PRELUDE}
      new Server().setRequestHandler(ListToolsRequestSchema, () => ({ tools: [\n${tools.join('\n')}\n] }));`,
  };
}

/** Runs each schema on a real Zod. `wrong` has those of which a part was read as known, and is not so. */
export function compare(schemas: string[], tools, z, major: 3 | 4) {
  const wrong = [];
  let [converted, whole] = [0, 0];
  for (const [i, schema] of schemas.entries()) {
    const { definition, unknown } = tools.find(({ name }) => name === `t${i}`);
    let inputSchema;
    try {
      const real = new Function('z', 'outside', `${PRELUDE} return ${schema};`)(z, outside(z));
      inputSchema = (major === 3 ? zodToJsonSchema : z.toJSONSchema)(real, optionsOf(major, i));
    } catch (error) {
      if (unknown.length === 0) wrong.push({ schema, throws: error.message });
      continue;
    }
    const [read, real] = [definition, { name: `t${i}`, inputSchema }].map((one) => without(one, unknown));
    if (!isDeepStrictEqual(read, real)) wrong.push({ schema, options: optionsOf(major, i), read, real });
    converted++;
    if (unknown.length === 0) whole++;
  }
  return { wrong, whole: whole / converted };
}
