// Runs in a separate process: node list-tools.cjs FILE [EXPORT]
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createJiti } from 'jiti/static';
import { messageOf } from '../../../../core/model/errors.js';
import { ANSWER_MARK, type Answer } from '../answer.js';
import { findExportedTools } from './find-tools.js';
import { UnknownDefinition, type Project } from './library.js';
import { isRecord, type Members } from './values.js';

// The module must see no arguments, and must not consider itself the main module.
const [file = '', picked = ''] = process.argv.splice(2);
// Saved now, because a server may redirect stdout.
const write = process.stdout.write.bind(process.stdout);

async function listTools(): Promise<Answer> {
  const jiti = createJiti(file, {
    // A cache would be written into the project.
    fsCache: false,
    jsx: true,
    tsconfigPaths: dirname(file),
    // This marker of Next.js throws when anything but its bundler imports it.
    virtualModules: { 'server-only': {} },
  });
  const project: Project = {
    has: (name) => jiti.esmResolve(name, { try: true }) !== undefined,
    import: (name) => jiti.import(name),
  };
  const module = await attempt('cannot be imported', () => jiti.import<Members>(file));
  const { candidates, agents } = await findExportedTools(
    picked === '' ? module : await pick(module),
    project,
  );

  const answer: Answer = { tools: [], skipped: [], versions: versionsIn(file) };
  for (const candidate of candidates) {
    const { library, exported, collection, name, agent, value } = candidate;
    try {
      const definitions = await library.definitions(candidate, project);
      // Serialised here, so that a value that JSON cannot represent is reported on its tool.
      JSON.stringify(definitions);
      const framework = agent?.framework ?? library.framework;
      const strict = typeof value.strict === 'boolean' ? value.strict : undefined;
      const route = { framework, isServed: library.isServer, providers: agent?.providers, strict };
      for (const definition of definitions) answer.tools.push({ definition, exported, collection, ...route });
    } catch (error) {
      // A server that cannot list one tool lists none.
      if (library.isServer && !(error instanceof UnknownDefinition))
        throw new Error(`cannot list "${name ?? exported}": ${messageOf(error)}`, { cause: error });
      answer.skipped.push({
        name: name ?? exported,
        reason: messageOf(error),
        isError: !(error instanceof UnknownDefinition),
      });
    }
  }
  for (const { agent, exported, collection } of agents) {
    const found = { exported, collection, providers: agent?.providers, isResponseFormat: true };
    try {
      const output = await agent?.output?.(project);
      if (output) answer.tools.push({ ...output, ...found });
    } catch (error) {
      answer.skipped.push({
        name: exported,
        reason: messageOf(error),
        isError: true,
        isResponseFormat: true,
      });
    }
  }
  return answer;
}

const VERSIONED = ['ai', '@ai-sdk/openai', '@ai-sdk/anthropic', '@ai-sdk/google', '@mastra/core'];

/** What a framework does to a schema depends on its release. */
function versionsIn(module: string): Record<string, string> {
  const require = createRequire(module);
  const installed = VERSIONED.flatMap((name) => {
    const manifest = require.resolve
      .paths(name)
      ?.map((folder) => join(folder, name, 'package.json'))
      .find(existsSync);
    return manifest ? [[name, (require(manifest) as { version: string }).version] as const] : [];
  });
  return Object.fromEntries(installed);
}

/** The export that the source names. It is called only if the source says so, since it might be a tool. */
async function pick(module: Members): Promise<Members> {
  const name = picked.replace(/\(\)$/, '');
  const value = module[name];
  if (value === undefined) throw new Error(`has no export "${name}"`);
  return {
    [name]: await attempt(`cannot get "${picked}"`, () =>
      name === picked ? value : (value as () => unknown)(),
    ),
  };
}

async function attempt<T>(predicate: string, action: () => T): Promise<Awaited<T>> {
  try {
    return await action();
  } catch (error) {
    console.error(withoutLoaderFrames(error));
    throw new Error(`${predicate}: ${messageOf(error)}`, { cause: error });
  }
}

function withoutLoaderFrames(error: unknown): string {
  const lines = String(isRecord(error) ? (error.stack ?? messageOf(error)) : error).split('\n');
  return lines.filter((line) => !line.includes(process.argv[1] ?? '')).join('\n');
}

void listTools()
  .catch((error: unknown): Answer => ({ tools: [], skipped: [], failure: messageOf(error) }))
  // Timers and sockets that the module has opened would keep the process alive.
  .then((answer) => write(`\n${ANSWER_MARK}${JSON.stringify(answer)}\n`, () => process.exit(0)));
