import { isGuessed, isSameCondition } from '../../code/interpret/conditions.js';
import type { Interpreter } from '../../code/interpret/interpreter.js';
import { commonPartOf, toData, type Data } from '../../code/interpret/to-json.js';
import {
  alternativesOf,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type Condition,
  type Unknown,
  type Value,
} from '../../code/interpret/value.js';
import { foldersAbove, joinPaths, MANIFESTS } from '../../code/project/paths.js';
import { labelOf, literalText, programOf, sourceOf } from '../../code/syntax/query.js';
import type { Node } from '../../code/syntax/tree.js';
import { withLikelyProviders } from '../../libraries/models.js';
import type { Registration, Registrations, ToolGroup } from '../../libraries/registrations.js';
import { append, groupBy, unique } from '../../model/collections.js';
import { includesDoubt, joinRoutes, type Route } from '../../model/route.js';
import { cut } from '../../model/text.js';
import type { ProgramEnvironment } from './environment.js';
import { placeOf } from './tool-place.js';
import { SCHEMA_KEYS, schemasIn } from './shapes/candidates.js';
import { findByShape, type Shapes } from './shapes/find-by-shape.js';
import type { UnreadInCode } from './shapes/other-libraries.js';

/** One version of a tool, as it is sent. */
export interface FoundTool {
  registration: Registration;
  /** Where its author named it. The tool belongs to that file. */
  place: Node;
  /** An unknown name is shown as its code in braces, which no real name can equal. */
  name: string;
  data: Data;
  /** The tool as written, which is the input for a conversion. */
  written: () => Data;
  conditions: Condition[];
  /** Its schema depends on a condition, and this is not its first version. */
  isVariant?: boolean;
  route?: Route | undefined;
}

/** Tools that may be sent together. */
export interface FoundList {
  group: ToolGroup;
  tools: FoundTool[];
  /** The name of each of its tools is known. */
  isComplete: boolean;
  /** Its tools have the same names as those of an earlier list, and are sent instead of them. */
  isAlternative?: boolean;
}

/** A tool with more versions than this is one tool with unknown parts. */
const MAX_VERSIONS = 4;

/** The tools of a program that has been run. Each appears once, in the longest list that contains it. */
export function findTools(environment: ProgramEnvironment): { lists: FoundList[]; unread: UnreadInCode[] } {
  const { tools, interpreter } = environment;
  const entries = new Map<Registration, Value>();
  const registered = unique([...tools.groups.flatMap((group) => group.tools), ...tools.all]);
  const claimed = new Set<Value>(tools.excluded);
  for (const tool of registered) {
    const entry = entryOf(tool, interpreter);
    entries.set(tool, entry);
    for (const part of [...(tool.given ?? []), tool.name, writtenMember(entry, 'description')].flatMap(
      (one) => (one ? alternativesOf(one) : []),
    ))
      if (part.kind !== 'unknown' || tool.given?.includes(part)) claimed.add(part);
  }
  const shapes = findByShape(environment, claimed);
  const groups = arrangeGroups(environment, shapes);
  const unread = [...shapes.unread];

  const byIdentity = new Map<string, { group: ToolGroup; tools: FoundTool[] }>();
  const incomplete = new Set(groups.filter(({ rest }) => rest));
  for (const group of groups) {
    for (const registration of group.tools) {
      const result = versionsOf(registration, entries.get(registration), shapes, environment);
      for (const one of result.unread) {
        if (one.name === undefined) incomplete.add(group);
        if (one.name !== undefined || !(group.explainsRest || isAdapter(registration))) unread.push(one);
      }
      for (const tool of result.tools) {
        tool.route = routeOf(tool.registration, group, tools);
        const identity = `${programOf(tool.place).path} ${tool.place.start} ${tool.name} ${registration.format.id}`;
        const first = byIdentity.get(identity) ?? { group, tools: [] };
        byIdentity.set(identity, first).get(identity)?.tools.push(tool);
        if (first.group !== group || tool.name.startsWith('{')) incomplete.add(group);
      }
    }
    const { rest } = group;
    if (rest && !rest.isArgument && !group.explainsRest && group.isServer)
      unread.push({ name: undefined, node: rest.node, reason: rest.reason });
  }

  // A factory that was called has named its tool. A later speculative call does not add another tool.
  const isNamed = ({ name }: FoundTool): boolean => !name.startsWith('{');
  const named = new Set(
    [...byIdentity.values()].flatMap(({ tools: same }) =>
      same.filter(isNamed).map(({ registration }) => registration.node),
    ),
  );
  const byGroup = new Map<ToolGroup, FoundTool[]>();
  for (const { group, tools: same } of byIdentity.values()) {
    if (same.every((tool) => !isNamed(tool) && !tool.registration.name && named.has(tool.registration.node)))
      continue;
    const route = withLikelyProviders(joinRoutes(same.map((tool) => tool.route)), tools);
    for (const tool of mergeVersions(
      same.map((one) => ({ ...one, route })),
      group,
    ))
      append(byGroup, group, tool);
  }
  const lists = [...byGroup].flatMap(([group, all]) =>
    withoutExclusive(all).map((own, i) => ({
      group,
      tools: own,
      isComplete: i === 0 && !incomplete.has(group),
      isAlternative: i > 0,
    })),
  );
  const known = new Set(lists.flatMap((list) => list.tools.map(({ name }) => name)));
  const distinct = new Map(
    unread
      .filter(({ name }) => name === undefined || !known.has(name))
      .map((one) => [`${programOf(one.node).path} ${one.node.start} ${one.name}`, one]),
  );
  return { lists, unread: [...distinct.values()] };
}

function routeOf(
  { route, doubt, value }: Registration,
  group: ToolGroup,
  { routes }: Registrations,
): Route | undefined {
  return joinRoutes([route, group.route, value && routes.get(value), doubt && { doubt }]);
}

/** Code that registers whatever it receives, and that has no known caller. */
function isAdapter({ name }: Registration): boolean {
  return name?.kind === 'unknown' && name.isArgument === true;
}

function entryOf(registration: Registration, interpreter: Interpreter, name = registration.name): Value {
  const { branch, node, entry } = registration;
  const made = interpreter.conditions.under(branch, [], () =>
    interpreter.limited('entry', () => entry(name ?? unknown(node))),
  );
  return made ?? unknown(node, 'it is too complex to analyze');
}

/**
 * The groups, the longest first. Assumed servers are merged into the project's real server. So are the tools that were
 * found by shape, if a server lists tools that could not be analyzed.
 */
function arrangeGroups(environment: ProgramEnvironment, shapes: Shapes): ToolGroup[] {
  const { tools } = environment;
  const bySize = (groups: ToolGroup[]): ToolGroup[] => groups.sort((a, b) => b.tools.length - a.tools.length);
  const servers = bySize(tools.groups.filter(({ isServer }) => isServer));
  const assumed = servers.filter(({ isAssumed }) => isAssumed);
  const real = servers.filter(({ isAssumed }) => !isAssumed);
  const main = unique(real.map(({ node }) => node)).length === 1 ? real[0] : assumed[0];
  for (const group of assumed) {
    for (const tool of group.tools) tool.isOnAssumedServer = true;
    if (!main || group === main) continue;
    main.tools.push(...group.tools.splice(0));
    if (group.rest) [main.rest, group.rest] = [main.rest ?? group.rest, undefined];
  }

  const open = servers.filter(
    (group) => group.rest ?? group.tools.some(({ name }) => name?.kind === 'unknown'),
  );
  const isForServer = ({ format, doubt }: Registration): boolean =>
    format.id === 'mcp' || (includesDoubt(doubt, 'dialect') && format.hasWeakMarker === true);
  if (open[0] && shapes.tools.some(isForServer)) {
    const byShape = new Set(shapes.tools.filter(isForServer).map(({ value }) => value));
    for (const group of tools.groups)
      if (!group.isServer) group.tools = group.tools.filter(({ value }) => !byShape.has(value));
    for (const tool of shapes.tools.filter(isForServer))
      open[0].tools.push({ ...tool, doubt: 'everything', isUnordered: true });
    for (const group of open) group.explainsRest = true;
  }
  const grouped = new Set(tools.groups.flatMap((group) => group.tools.map(({ entry }) => entry)));
  // If all tools of the server are known, a definition that is never stored or passed is dead code.
  if (open.length === 0 && real.some((group) => group.tools.length > 0)) {
    const listed = new Set(environment.arrays.flatMap(({ items }) => items.flatMap(alternativesOf)));
    const packages = new Set(real.map(({ node }) => packageOf(node, environment)));
    for (const { value, entry, node } of shapes.tools.filter(isForServer)) {
      const isUsed =
        value?.kind !== 'object' ||
        value.escape !== undefined ||
        listed.has(value) ||
        environment.holders().has(value);
      if (!isUsed && packages.has(packageOf(node, environment))) grouped.add(entry);
    }
  }
  const alone = tools.all
    .filter(({ entry, value }) => !grouped.has(entry) && value)
    .map((tool): ToolGroup => ({ node: tool.node, isServer: false, tools: [tool], isSingle: true }));
  return [...bySize([...servers]), ...bySize(tools.groups.filter(({ isServer }) => !isServer)), ...alone];
}

function packageOf(node: Node, { interpreter: { project } }: ProgramEnvironment): string | undefined {
  return foldersAbove(programOf(node).path).find((folder) =>
    MANIFESTS.some((name) => project.host.has(joinPaths(folder, name))),
  );
}

function versionsOf(
  registration: Registration,
  prepared: Value | undefined,
  shapes: Shapes,
  environment: ProgramEnvironment,
): { tools: FoundTool[]; unread: UnreadInCode[] } {
  const { interpreter } = environment;
  const { conditions } = interpreter;
  const result: ReturnType<typeof versionsOf> = { tools: [], unread: [] };
  const entry = prepared ?? entryOf(registration, interpreter);
  const source = shapes.sourceOf(registration.name, writtenMember(entry, 'description'));
  const given =
    registration.name ??
    keyHolding(registration, environment) ??
    unknown(registration.node, 'it is not in a map whose key names it');
  const known = given.kind === 'unknown' ? (source?.definition()?.name ?? given) : given;

  conditions.under(registration.branch, [], () =>
    conditions.forkPresent(known, (name) => {
      const place = placeOf(registration, name, source?.node);
      const read = (of: Registration, make = of.entry, made?: Value): Data[] =>
        snapshots(
          made ?? entryOf({ ...of, entry: make, branch: conditions.current }, interpreter, name),
          of,
          interpreter,
        );
      let [tool, versions] = [
        registration,
        read(registration, undefined, name === registration.name ? entry : undefined),
      ];
      // If the project's own conversion of a schema cannot be analyzed, the schema as written is the best fallback.
      const isUnsure = versions.some((data) => !hasSchema(data) && !errorIn(data));
      const fallback = registration.library && isUnsure ? source?.definition() : undefined;
      if (isUnsure && !fallback)
        versions = [versions.reduce((a, b) => commonPartOf(a, b, dependsOnCondition))];
      if (fallback)
        versions = read(
          (tool = {
            ...registration,
            ...fallback,
            format: fallback.format ?? registration.format,
            library: registration.library,
            doubt: 'everything',
          }),
        );

      const text = stringIn(name);
      const label = text ?? `{${labelFor(registration, name)}}`;
      for (const data of versions) {
        const isRead =
          registration.isOtherEntry === true ||
          hasSchema(data) ||
          (text !== undefined && writtenMember(data, 'description')?.kind === 'scalar') ||
          errorIn(data);
        const isOwn =
          !registration.name ||
          (!isAdapter(registration) && writtenMember(data, 'description')?.kind === 'scalar');
        if (!isRead || (text === undefined && !isOwn && !hasParameters(data))) {
          const cause = [data, name, ...schemasIn(data)].find(({ kind }) => kind === 'unknown');
          result.unread.push({ name: text, node: place, reason: unknownFrom(place, cause).reason });
          continue;
        }
        const { asWritten } = tool;
        const written = (): Data =>
          asWritten && versions.length === 1
            ? (conditions.under(registration.branch, [], () => read(tool, asWritten))[0] ?? data)
            : data;
        result.tools.push({
          registration: tool,
          place,
          name: label,
          data,
          written,
          conditions: conditions.since(undefined),
        });
      }
      return name;
    }),
  );
  return result;
}

/** The entry as data, once for each variant of its schema. */
function snapshots(entry: Value, { library }: Registration, interpreter: Interpreter): Data[] {
  const settles = (keys: readonly string[], choice: Value): boolean =>
    keys.length === 0 ||
    (keys.some((key) => SCHEMA_KEYS.includes(key)) &&
      (keys.at(-1) === 'required' ||
        alternativesOf(choice).some(({ kind }) => kind === 'object' || kind === 'array')));
  const take = (): Value =>
    interpreter.conditions.explore(() =>
      toData(entry, interpreter, { settles, distrustsEscaped: library !== undefined }),
    );
  return alternativesOf(
    interpreter.limited('entry', take) ?? unknown(entry.node, 'it is too large'),
  ) as Data[];
}

/** A tool that is known to have no schema also counts, because that may be a mistake. */
function hasSchema(data: Data): boolean {
  return (
    data.kind === 'object' &&
    (schemasIn(data).length === 0 ? !data.rest : schemasIn(data).some(({ kind }) => kind !== 'unknown'))
  );
}

function hasParameters(data: Data): boolean {
  return schemasIn(data).some((schema) => {
    const properties = writtenMember(schema, 'properties');
    return properties?.kind === 'object' && properties.members.size > 0;
  });
}

function errorIn(data: Data): boolean {
  return schemasIn(data).some((schema) => schema.kind === 'unknown' && schema.error !== undefined);
}

/** As in `{ search: tool({…}) }`, where the library uses the key as the name. */
function keyHolding({ value }: Registration, environment: ProgramEnvironment): Value | undefined {
  const held = value && environment.holders().get(value);
  return held && scalar(held.key, held.name);
}

function labelFor({ name: given, node }: Registration, name: Value): string {
  if (given) return cut(literalText(name.node) ?? sourceOf(name.node).replace(/\s+/g, ' '), 60);
  return labelOf(node) ?? 'unnamed';
}

/** The structure of a schema, without its descriptive text. */
function structureOf(data: Data, isMap = false): unknown {
  if (data.kind === 'scalar' || data.kind === 'unknown') return data.kind === 'scalar' ? data.value : '?';
  if (data.kind === 'array') return data.items.map((item) => structureOf(item));
  const members = [...data.members].filter(
    ([key]) => isMap || !['description', 'title', 'default', '$schema'].includes(key),
  );
  return members.map(([key, { value }]) => [key, structureOf(value, !isMap && key === 'properties')]).sort();
}

/** Merges the versions of a tool that is reached many times, as when a server is created for each transport. */
function mergeVersions(all: readonly FoundTool[], group: ToolGroup): FoundTool[] {
  const [first] = all as [FoundTool];
  if (all.length === 1) return [first];
  const isSure = ({ conditions }: FoundTool): boolean => !conditions.some(isGuessed);
  const isRepeated = ({ registration, conditions }: FoundTool): boolean =>
    registration !== first.registration &&
    group.tools.includes(registration) &&
    registration.callers.length === 0 &&
    registration.node === first.registration.node &&
    !registration.isUnordered &&
    conditions.length === first.conditions.length &&
    implies(conditions, first.conditions) &&
    (registration.given ?? [registration.value]).some(
      (one) => one?.node === registration.node || one === registration.value,
    );
  const repeats = all.filter(isRepeated);
  const used = (all.some(isSure) ? all.filter(isSure) : all).filter((tool) => !repeats.includes(tool));
  const readable = used.some(({ data }) => hasSchema(data))
    ? used.filter(({ data }) => hasSchema(data))
    : used;
  const byStructure = [
    ...groupBy(readable, ({ data }) =>
      JSON.stringify(schemasIn(data).map((schema) => structureOf(schema as Data))),
    ).values(),
  ];
  const versions = byStructure.length > MAX_VERSIONS ? [readable] : byStructure;
  const tools = versions.map((same, i): FoundTool => {
    const data = same.map((one) => one.data).reduce((a, b) => commonPartOf(a, b, dependsOnCondition));
    const own = same[0] as FoundTool;
    return {
      ...own,
      data,
      written: same.length === 1 ? own.written : () => data,
      conditions: first.conditions,
      isVariant: i > 0,
      // With this many versions, some may be impossible.
      route: versions.length > 2 ? joinRoutes([own.route, { doubt: 'everything' }]) : own.route,
    };
  });
  return [...tools, ...repeats];
}

function dependsOnCondition(place: Node): Unknown {
  return unknown(place, 'it depends on a condition');
}

function implies(these: readonly Condition[], those: readonly Condition[]): boolean {
  return those.every((one) => these.some((other) => isSameCondition(one, other)));
}

/** Two tools with the same name are duplicates only if one of them is never registered without the other. */
function withoutExclusive(tools: readonly FoundTool[]): FoundTool[][] {
  const isCertain = (a: FoundTool, b: FoundTool): boolean =>
    implies(a.conditions, b.conditions) &&
    !a.conditions.some((one) => isGuessed(one) && !implies(b.conditions, [one]));
  const areTogether = (a: FoundTool, b: FoundTool): boolean =>
    !a.isVariant &&
    !b.isVariant &&
    !a.registration.isUnordered &&
    !b.registration.isUnordered &&
    !a.name.startsWith('{') &&
    (isCertain(a, b) || isCertain(b, a));
  const lists: { tools: FoundTool[]; byName: Map<string, FoundTool[]> }[] = [];
  for (const tool of tools) {
    let list = lists.find(({ byName }) =>
      (byName.get(tool.name) ?? []).every(
        (other) => areTogether(tool, other) || tool.registration.isOtherEntry || tool.name.startsWith('{'),
      ),
    );
    if (!list) lists.push((list = { tools: [], byName: new Map() }));
    list.tools.push(tool);
    append(list.byName, tool.name, tool);
  }
  return lists.map((list) => list.tools);
}
