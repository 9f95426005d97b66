import { project } from '../support/project.js';

/** A project whose one program has Zod and these packages. */
export function agent(code: string, dependencies: Record<string, string> = {}, files = {}) {
  const { json, run } = project({
    'package.json': { dependencies: { zod: '4.6.7', ...dependencies } },
    'agent.ts': `import { z } from 'zod';\n${code}`,
    ...files,
  });
  return {
    json,
    run,
    /** Each tool's definition. */
    tools: async () => (await json('list')).tools.map(({ definition }) => definition),
    names: async () => (await json('list')).tools.map(({ name }) => name),
    problems: async (...args: string[]) => problemsIn(await json('check', ...args)),
  };
}

/** The errors and warnings, each as "severity rule". */
export const problemsIn = ({ findings }) =>
  findings.filter(({ severity }) => severity !== 'notice').map(({ severity, rule }) => `${severity} ${rule}`);

export const ABOUT = `description: 'Search the notes.'`;
export const QUERY = `z.object({ q: z.string().describe('Words.') })`;
export const OPTIONAL = `z.object({ q: z.string().optional().describe('Words.') })`;
export const UNION = `z.union([${QUERY}, z.object({ id: z.number().describe('An id.') })])`;
