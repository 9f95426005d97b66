import { LIBRARIES, plain } from './libraries.js';
import type { Candidate, Library, Project } from './library.js';
import { isPlain, isRecord, type Members } from './values.js';

/** Enough for a default export that holds groups of agents that hand off to others. */
const DEEPEST = 10;

interface Place extends Pick<Candidate, 'exported' | 'collection'> {
  key?: string | undefined;
  depth: number;
}

/** The tools and servers among a module's exports: alone, or in arrays, maps and agents. */
export function findTools(exports: Members, project: Project): Candidate[] {
  // CommonJS may export the list or the tool itself.
  const isItself = Array.isArray(exports) || libraryOf(exports) !== undefined;
  const entries = isItself ? [['default', exports] as const] : Object.entries(exports);
  const exportNames = new Map(
    entries.filter(([name]) => name !== 'default').map(([name, value]) => [value, name]),
  );
  const opened = new Set<unknown>();

  function libraryOf(value: unknown): Library | undefined {
    return unlessItThrows(() =>
      isRecord(value) ? LIBRARIES.find((library) => library.recognises(value, project)) : undefined,
    );
  }

  function visit(value: unknown, { exported, key, depth, collection }: Place, known?: Library): Candidate[] {
    const library = libraryOf(value) ?? known;
    if (library && isRecord(value)) {
      const name = typeof value.name === 'string' ? value.name : (key ?? exportNames.get(value));
      return [{ value, library, exported, collection, name }];
    }
    if (depth === DEEPEST || typeof value !== 'object' || opened.has(value)) return [];
    const inside = { exported, depth: depth + 1, collection: opened.add(value).size };
    const members = unlessItThrows(() => membersOf(value)) ?? [];
    // In a list of definitions, one that is too broken to be recognised must be reported, not passed over.
    const isList = Array.isArray(value) && value.some((item) => libraryOf(item) === plain);
    return members.flatMap(([name, member]) =>
      visit(member, { ...inside, key: name }, isList && isPlain(member) ? plain : undefined),
    );
  }

  const found = entries.flatMap(([name, value]) => visit(value, { exported: name, depth: 0, collection: 0 }));
  // A tool that is exported alone and also in a collection goes by its place and its key there.
  const isAlone = ({ value, exported }: Candidate): boolean =>
    value === (isItself ? exports : exports[exported]);
  const collected = new Set(found.filter((candidate) => !isAlone(candidate)).map(({ value }) => value));
  return found.filter((candidate) => !isAlone(candidate) || !collected.has(candidate.value));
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

/** Modules also export proxies and getters that throw when they are touched, such as a validated environment. */
function unlessItThrows<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
