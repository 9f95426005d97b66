import { agentIn } from './agents.js';
import { LIBRARIES, plain } from './libraries.js';
import type { Candidate, Library, Project } from './library.js';
import { isPlain, isRecord, type Members } from './values.js';

/** Enough for a default export with groups of agents that hand off to other agents. */
const MAX_DEPTH = 10;

interface Place extends Pick<Candidate, 'exported' | 'collection' | 'agent'> {
  key?: string | undefined;
  depth: number;
}

/** The tools and servers among a module's exports: alone, or in arrays, maps and agents. */
export async function findExportedTools(
  exports: Members,
  project: Project,
): Promise<{ candidates: Candidate[]; agents: Place[] }> {
  // CommonJS may export the list or the tool itself.
  const isItself = Array.isArray(exports) || libraryOf(exports) !== undefined;
  const entries = isItself ? [['default', exports] as const] : Object.entries(exports);
  const exportNames = new Map(
    entries.filter(([name]) => name !== 'default').map(([name, value]) => [value, name]),
  );
  const opened = new Set<unknown>();
  const agents: Place[] = [];

  function libraryOf(value: unknown): Library | undefined {
    return unlessItThrows(() =>
      isRecord(value) ? LIBRARIES.find((library) => library.recognises(value, project)) : undefined,
    );
  }

  async function visit(value: unknown, place: Place, known?: Library): Promise<Candidate[]> {
    const { exported, key, depth, collection } = place;
    const library = libraryOf(value) ?? known;
    if (library && isRecord(value)) {
      const name = typeof value.name === 'string' ? value.name : (key ?? exportNames.get(value));
      return [{ value, library, exported, collection, name, agent: place.agent }];
    }
    if (depth === MAX_DEPTH || typeof value !== 'object' || opened.has(value)) return [];
    const size = opened.add(value).size;
    const own = isRecord(value) && !isPlain(value) ? await agentIn(value).catch(() => undefined) : undefined;
    const inside = { exported, depth: depth + 1, collection: size, agent: own ?? place.agent };
    if (own) agents.push(inside);
    const members = own?.tools
      ? [[undefined, own.tools] as const]
      : (unlessItThrows(() => membersOf(value)) ?? []);
    // In a list of definitions, one that is too broken to be recognised must be reported, not skipped.
    const isList = Array.isArray(value) && value.some((item) => libraryOf(item) === plain);
    const found: Candidate[] = [];
    for (const [name, member] of members) {
      // Agents may share one collection of tools.
      if (own) opened.delete(member);
      found.push(
        ...(await visit(member, { ...inside, key: name }, isList && isPlain(member) ? plain : undefined)),
      );
    }
    return found;
  }

  const found: Candidate[] = [];
  for (const [name, value] of entries)
    found.push(...(await visit(value, { exported: name, depth: 0, collection: 0 })));
  // A tool that is exported both alone and in a collection uses its position and key in the collection.
  const isAlone = ({ value, exported }: Candidate): boolean =>
    value === (isItself ? exports : exports[exported]);
  const collected = new Set(found.filter((candidate) => !isAlone(candidate)).map(({ value }) => value));
  return {
    candidates: found.filter((candidate) => !isAlone(candidate) || !collected.has(candidate.value)),
    agents,
  };
}

function membersOf(value: unknown): (readonly [key: string | undefined, member: unknown])[] {
  if (Array.isArray(value) || value instanceof Set)
    return [...(value as Iterable<unknown>)].map((item) => [undefined, item]);
  if (value instanceof Map)
    return [...(value as Map<unknown, unknown>)].map(([key, item]) => [String(key), item]);
  if (isPlain(value)) return Object.entries(value);
  if (!isRecord(value)) return [];
  // An agent or a toolkit, and the agents that it hands off to. LangChain's keeps its tools among its options.
  const { tools, options, handoffs, agent } = value;
  return [tools, isRecord(options) && options.tools, handoffs, agent].map((member) => [undefined, member]);
}

/** Modules also export proxies and getters that throw on access, such as a validated environment. */
function unlessItThrows<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
