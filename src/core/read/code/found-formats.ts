import { toData, type Data } from '../../code/interpret/to-json.js';
import {
  alternativesOf,
  objectOf,
  stringIn,
  unknown,
  writtenMember,
  type Branch,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import { programOf } from '../../code/syntax/query.js';
import type { Node } from '../../code/syntax/tree.js';
import { mcp } from '../../formats/mcp.js';
import { afterGoogleSdk } from '../../libraries/google-schemas.js';
import { withLikelyProviders } from '../../libraries/models.js';
import type { ResponseFormatDefinition } from '../../libraries/registrations.js';
import { groupBy } from '../../model/collections.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import type { Document } from '../../model/document.js';
import { joinRoutes, type Route } from '../../model/route.js';
import { count } from '../../model/text.js';
import type { ResponseFormat } from '../../model/tool.js';
import { findResponseFormats, readResponseFormat, RESPONSE_FORMAT_KEYS } from '../response-formats.js';
import type { ProgramEnvironment } from './environment.js';

/** A response format in code. */
export interface FoundFormat {
  place: Node;
  /** From a library: an object with a `schema`. From a literal: the members of the request that contain the format. */
  data: Data;
  definition: ResponseFormatDefinition | undefined;
  route: Route | undefined;
}

/** The response formats of a program that has been run, each once, by the path of their file. */
export function findFormats(environment: ProgramEnvironment): Map<string, FoundFormat[]> {
  const { tools, objects, unknownCalls } = environment;
  const defined = tools.responseFormats.map((definition): FoundFormat => {
    const { node, schema, branch, route, value } = definition;
    return {
      place: node,
      data: dataOf(() => objectOf(node, { schema: schema() }), node, branch, environment),
      definition,
      route: joinRoutes([route, value && tools.routes.get(value)]),
    };
  });
  const holders = [...objects, ...unknownCalls.flatMap(({ args }) => args.keywords ?? [])];
  const all = [...defined, ...holders.flatMap((holder) => literalsIn(holder, environment))];
  const distinct = Array.from(groupBy(all, identityOf).values(), (same) => ({
    ...(same[0] as FoundFormat),
    route: withLikelyProviders(joinRoutes(same.map(({ route }) => route)), tools),
  }));
  return groupBy(distinct, ({ place }) => programOf(place).path);
}

/** One schema may be used in many places, and one function may create many schemas. */
function identityOf({ data, place, definition }: FoundFormat): string {
  const schema = writtenMember(data, 'schema');
  const node = schema?.kind === 'object' ? (writtenMember(schema, 'properties') ?? schema).node : place;
  const { library, format, strict } = definition ?? {};
  return JSON.stringify([programOf(node).path, node.start, library, format?.id, strict, contentOf(data)]);
}

function contentOf(data: Data): unknown {
  if (data.kind === 'array') return data.items.map(contentOf);
  if (data.kind === 'object') return [...data.members].map(([key, { value }]) => [key, contentOf(value)]);
  return data.kind === 'scalar' ? data.value : data.kind;
}

function literalsIn(holder: ObjectValue, environment: ProgramEnvironment): FoundFormat[] {
  const { routes } = environment.tools;
  return RESPONSE_FORMAT_KEYS.flatMap((key) => {
    const member = holder.members.get(key);
    const isGemini = /schema$/i.test(key);
    const mimeType = holder.members.get('responseMimeType') ?? holder.members.get('response_mime_type');
    return (member ? alternativesOf(member.value) : []).flatMap((value): FoundFormat[] => {
      const format = writtenMember(value, 'format') ?? value;
      const isMeant = isGemini
        ? mimeType !== undefined
        : stringIn(writtenMember(format, 'type')) === 'json_schema';
      if (!member || value.kind !== 'object' || !isMeant) return [];
      // Google's SDK moves a schema that declares its draft to another field, and rewrites any other schema.
      const isJsonSchema = /json/i.test(key) || (isGemini && writtenMember(value, '$schema') !== undefined);
      const sent = isGemini && !isJsonSchema ? afterGoogleSdk(value) : value;
      const request = objectOf(holder.node, {
        [isJsonSchema ? 'responseJsonSchema' : key]: { ...member, value: sent },
        responseMimeType: mimeType,
      });
      const route = routes.get(value) ?? routes.get(format) ?? (isGemini ? undefined : { doubt: 'provider' });
      return [
        {
          place: value.node,
          data: dataOf(() => request, value.node, holder.born, environment),
          definition: undefined,
          route,
        },
      ];
    });
  });
}

function dataOf(
  make: () => Value,
  node: Node,
  branch: Branch | undefined,
  { interpreter }: ProgramEnvironment,
): Data {
  const data = interpreter.conditions.under(branch, [], () =>
    interpreter.limited('entry', () => toData(make(), interpreter, { distrustsEscaped: true })),
  );
  return data ?? unknown(node, 'it is too complex to analyze');
}

/** Reads response formats from a document whose values, from index `first`, are their data. */
export function readFormats(
  found: readonly FoundFormat[],
  document: Document,
  first: number,
): ResponseFormat[] {
  const literals = findResponseFormats(document, first);
  return found.flatMap(({ definition, route }, i) => {
    const { format = mcp, strict, dialect, library } = definition ?? {};
    const read = definition
      ? [
          readResponseFormat(document, { format, path: [first + i], key: 'schema', strict, dialect }) ?? [],
        ].flat()
      : literals.filter(({ origin }) => origin.path[0] === first + i);
    for (const { origin } of read)
      Object.assign(origin, { route: joinRoutes([origin.route, route]), library });
    return read;
  });
}

/** A notice for a file's response formats with an unknown schema. Functions that accept any schema do not count. */
export function uncheckedFormats(found: readonly FoundFormat[], document: Document): Diagnostic[] {
  const unknowns = found.flatMap(({ data, place }) => {
    const schema = data.kind === 'unknown' ? data : writtenMember(data, 'schema');
    return schema?.kind === 'unknown' && !schema.error && !schema.isArgument ? [{ schema, place }] : [];
  });
  return unknowns.slice(0, 1).map(({ schema, place: { start, end } }) => ({
    rule: 'not-checked',
    atMost: 'notice',
    document,
    at: [],
    span: { start, end },
    message: `${count(unknowns.length, 'response format was', 'response formats were')} not checked.`,
    notes: [`This schema is unknown because ${schema.reason}.`],
    help: 'Save a request that your program sends, and check that file.',
  }));
}
