// Runs in a process of its own: node list-tools.cjs FILE [EXPORT]
import { dirname } from 'node:path';
import { createJiti } from 'jiti/static';
import { messageOf } from '../../../../core/model/errors.js';
import { ANSWER_MARK, type Answer } from '../answer.js';
import { findTools } from './find-tools.js';
import { CannotTell, type Project } from './library.js';
import { isRecord, type Members } from './values.js';

// The module sees no arguments, and does not take itself for the main one.
const [file = '', picked = ''] = process.argv.splice(2);
// Taken now, because a server may redirect stdout.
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
  const candidates = findTools(picked === '' ? module : await pick(module), project);

  const answer: Answer = { tools: [], skipped: [] };
  for (const candidate of candidates) {
    const { library, exported, collection, name } = candidate;
    try {
      const definitions = await library.definitions(candidate, project, candidates);
      // Here, so that a value that JSON cannot hold is blamed on its tool.
      JSON.stringify(definitions);
      const { framework, isServer: isServed } = library;
      for (const definition of definitions)
        answer.tools.push({ definition, exported, collection, framework, isServed });
    } catch (error) {
      if (!(error instanceof CannotTell))
        throw new Error(`cannot list "${name ?? exported}": ${messageOf(error)}`, { cause: error });
      answer.skipped.push({ name: name ?? exported, reason: error.message });
    }
  }
  return answer;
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
