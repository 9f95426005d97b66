import { valueFromData } from '../../../code/interpret/collections.js';
import { stringIn, type Value } from '../../../code/interpret/value.js';
import { enclosing, labelOf } from '../../../code/syntax/query.js';
import type { Node } from '../../../code/syntax/tree.js';
import type { Registration, ToolDefinition } from '../../../libraries/registrations.js';
import { append } from '../../../model/collections.js';
import { greatestDoubt } from '../../../model/route.js';
import type { ProgramEnvironment } from '../environment.js';
import { candidatesIn, type Candidate } from './candidates.js';
import { isConvertedTool, isLiteralTool } from './classify.js';
import { convertedTool, literalTool } from './entry.js';
import { groupByList } from './lists.js';
import { toolsOfOtherLibraries, type UnreadInCode } from './other-libraries.js';
import { requestsIn, type Requests } from './usage.js';

/** The result of the search by shape, including details of registered tools and of tools that cannot be read. */
export interface Shapes {
  /** The first object with a tool's name or description, which is where its author wrote it. */
  sourceOf(name: Value | undefined, description: Value | undefined): Source | undefined;
  /** Tools that were not passed to a supported library. */
  tools: Registration[];
  unread: UnreadInCode[];
}

export interface Source {
  node: Node;
  /** The tool's definition in that object, if it can be read. */
  definition(): ToolDefinition | undefined;
}

/**
 * Finds unregistered tools by their shape: literals in any provider's format, and a project's own objects and classes
 * with a name, a description and a schema. `claimed` contains the values that were passed to libraries.
 */
export function findByShape(environment: ProgramEnvironment, claimed: ReadonlySet<Value>): Shapes {
  const { tools, interpreter } = environment;
  const candidates = candidatesIn(environment);
  const requests = requestsIn(environment);
  const definitionOf = (candidate: Candidate): ToolDefinition | undefined =>
    define(candidate, requests, environment);
  const families = familiesOf(candidates);

  const claimedNodes = new Set([...claimed].map(({ node }) => node).filter(({ kind }) => kind === 'literal'));
  const sources = new Map<Value, Source>();
  const found = new Map<Value, Registration>();
  const unread: UnreadInCode[] = [];
  for (const family of families) {
    const [first] = family as [Candidate];
    const node = locateCandidate(first);
    const parts = family.flatMap(({ value, fields, name, description }) =>
      [value, fields, name?.value ?? [], description ?? []].flat(),
    );
    const source = { node, definition: () => family.map(definitionOf).find(Boolean) };
    for (const part of parts) if (part.kind !== 'unknown' && !sources.has(part)) sources.set(part, source);
    // A speculative call has created the same tool that the real caller created later.
    const isRepeat = first.name?.value.kind === 'scalar' && claimedNodes.has(first.name.value.node);
    if (isRepeat || parts.some((part) => claimed.has(part))) continue;

    const defined = family.flatMap((candidate) => {
      const definition = definitionOf(candidate);
      return definition ? { candidate, definition } : [];
    });
    const unreadable = family.filter(
      (one) => isConvertedTool(one) && !defined.some(({ candidate }) => candidate === one),
    );
    if (defined.length === 0 && unreadable[0]) {
      const name = first.name ? stringIn(first.name.value) : labelOf(first.owner?.node ?? first.fields.node);
      unread.push({
        name,
        node,
        reason: first.schema?.kind === 'unknown' ? first.schema.reason : 'other code builds its schema',
      });
    }
    // Code that was not analyzed has derived another value from it.
    const isSuperseded = family
      .slice(1)
      .some(
        (one) => one.schema && !defined.some(({ candidate }) => candidate === one) && one.body !== first.body,
      );
    for (const { candidate, definition } of finalVersions(defined, requests)) {
      const doubt = greatestDoubt(definition.doubt, isSuperseded && 'parameters');
      const registration = interpreter.conditions.under(candidate.fields.born, [], () =>
        tools.define({ ...definition, doubt, node }),
      );
      found.set(candidate.value, registration);
    }
  }

  groupByList(found, { sentLists: requests.sentLists, arrays: environment.arrays }, tools, interpreter);
  const names = new Set(
    candidates.filter((one) => found.has(one.value)).map(({ name }) => stringIn(name?.value)),
  );
  for (const { name } of unread) names.add(name);
  return {
    sourceOf: (name, description) => (name && sources.get(name)) ?? (description && sources.get(description)),
    tools: [...found.values()],
    unread: [...unread, ...toolsOfOtherLibraries(environment).filter(({ name }) => !names.has(name))],
  };
}

/** The location of a tool's name. A base class that sets the name for all its subclasses does not count. */
function locateCandidate({ name, owner, fields }: Candidate): Node {
  const type = owner?.node.kind === 'class' ? owner.node : undefined;
  const isOwn = (node: Node): boolean => !type || enclosing(node, 'class') === type;
  if (name && type && !isOwn(name.key)) return isOwn(name.value.node) ? name.value.node : (type.name ?? type);
  return name?.key ?? owner?.node ?? fields.node;
}

function define(
  candidate: Candidate,
  requests: Requests,
  environment: ProgramEnvironment,
): ToolDefinition | undefined {
  const usage = requests.usageOf(candidate);
  const literal = literalTool(candidate, usage);
  if (isLiteralTool(candidate, literal.isWrapped, usage.isSent)) return literal;
  const { schema, fields } = candidate;
  if (!schema || !isConvertedTool(candidate)) return undefined;
  const { conditions } = environment.interpreter;
  const isEmpty = schema.kind === 'object' && schema.members.size === 0 && !schema.rest;
  const converted = isEmpty
    ? valueFromData({ type: 'object', properties: {} }, schema.node)
    : conditions.under(fields.born, [], () =>
        environment.interpreter.limited('entry', () =>
          environment.support.defaultSchemaOf(schema, environment.contextAt(schema.node)),
        ),
      );
  return converted && convertedTool(candidate, converted);
}

/** Groups each candidate with those derived from it, as by a spread or a `map`. The original comes first. */
function familiesOf(candidates: readonly Candidate[]): Candidate[][] {
  const byName = new Map<unknown, Candidate[][]>();
  const families: Candidate[][] = [];
  for (const candidate of candidates) {
    const key =
      candidate.name?.value.kind === 'scalar'
        ? candidate.name.value
        : (candidate.name?.key ?? candidate.description ?? candidate);
    const family = byName.get(key)?.find(([first]) => first && isDerivedFrom(candidate, first));
    if (family) family.push(candidate);
    else append(byName, key, families[families.push([candidate]) - 1] as Candidate[]);
  }
  return families;
}

/** Two unrelated tools may share the constant that contains their name. */
function isDerivedFrom(later: Candidate, first: Candidate): boolean {
  if (
    later.name?.key === first.name?.key ||
    later.description === first.description ||
    later.schema === first.schema
  )
    return true;
  return (
    enclosing(later.fields.node, 'function') !== enclosing(first.fields.node, 'function') ||
    enclosing(later.fields.node, 'each') !== undefined
  );
}

interface Defined {
  candidate: Candidate;
  definition: ToolDefinition;
}

/** The versions of a tool that may be sent: those in a request, or else the last one in each provider's shape. */
function finalVersions(defined: readonly Defined[], requests: Requests): Defined[] {
  const preferences: ((one: Defined) => boolean)[] = [
    ({ candidate }) => requests.usageOf(candidate).isSent,
    ({ candidate }) =>
      !defined.some((other) => other.candidate.envelope && other.candidate.body === candidate.fields),
    ({ definition }) => definition.doubt !== 'everything' && !definition.leftOut?.length,
    ({ definition }) => !definition.format?.hasWeakMarker,
  ];
  const best = preferences.reduce(
    (left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left),
    defined,
  );
  return [...new Map(best.map((one) => [one.definition.format, one])).values()];
}
