import type * as Library from '../../src/index.js';
import { times, tool } from './inputs.js';

const BUNDLE = new URL('../../dist/lib/index.js', import.meta.url).href;
const TOOLS = times(50, (id) => tool(id));
const CALL = {
  name: 'book_shipment_0',
  arguments: JSON.stringify({
    reference: 'A-1001',
    weight: 2.5,
    service: null,
    parcels: ['0001', '0002'],
    address: { street: '1 Main Street', postcode_0: null },
  }),
};

interface Timing {
  title: string;
  microseconds: number;
}

/** The library runs inside an agent's process, so its calls are timed warm, and without Node's start. */
export async function timeLibrary(wordsOfTitle: string, runs: number): Promise<Timing[]> {
  const { prepare } = (await import(BUNDLE)) as typeof Library;
  const { restore } = prepare(TOOLS, 'openai-chat:strict');
  const workloads = [
    ...['anthropic', 'openai-chat:strict', 'gemini-declarations:openapi'].map((target) => ({
      title: `\`prepare\`, 50 tools for ${target}`,
      calls: 20,
      succeeds: () => prepare(TOOLS, target).problems.length === 0,
    })),
    { title: '`restore`, 5 arguments with 2 added nulls', calls: 5000, succeeds: () => restore(CALL).ok },
  ];
  return workloads
    .filter(({ title }) => `library ${title}`.includes(wordsOfTitle))
    .map(({ title, calls, succeeds }) => {
      const [, ...warm] = times(runs + 1, () => {
        const start = performance.now();
        for (let i = 0; i < calls; i++) if (!succeeds()) throw new Error(`${title} gave a wrong result.`);
        return ((performance.now() - start) * 1000) / calls;
      });
      return { title, microseconds: warm.sort((a, b) => a - b)[runs >> 1] ?? NaN };
    });
}
