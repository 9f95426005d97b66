// Classifies what happened to a probe, using only what arrived. It does not read the targets' facts, because it tests
// them.
import { isDeepStrictEqual } from 'node:util';
import { isObject, type Json, type JsonObject } from '../../src/core/model/json/value.js';
import { CANARY, type Probe } from './probes.js';
import type { Observation, SentTool } from './receiver.js';

/**
 * `repaired`: the schema is rewritten, but the model still sees each parameter with its types, values and
 * description. A dropped bound or pattern counts as that, and so does a null that is no longer offered.
 */
export type Fate = 'passed' | 'repaired' | 'changed' | 'tool dropped' | 'server lost' | 'request refused';

export interface Outcome {
  fate: Fate;
  /** What changed, or the reason for a refusal. */
  detail?: string;
  /** The schema that arrived, if it is not the probe's. */
  schema?: Json;
  /** The names that arrived, for a probe of names. */
  names?: string[];
}

export function isLoss({ fate }: Outcome): boolean {
  return fate === 'tool dropped' || fate === 'server lost' || fate === 'request refused';
}

export function outcomeOf(probe: Probe, observation: Observation): Outcome {
  if ('refused' in observation) {
    return { fate: 'request refused', detail: observation.refused.replace(/\s+/g, ' ').slice(-160) };
  }
  const canary = observation.tools.find(({ name }) => name.endsWith('canary'));
  if (!canary) return { fate: 'server lost' };
  const arrived = observation.tools.filter((tool) => tool !== canary);
  const [tool, sent] = [probe.tools[0], arrived[0]];
  if (!tool || !sent || arrived.length < probe.tools.length) return { fate: 'tool dropped' };

  const schema = withoutAdditions(sent.schema, canary, tool.inputSchema);
  const isSame = isDeepStrictEqual(schema, tool.inputSchema);
  const detail = changeIn(tool, { ...sent, schema });
  return {
    fate: detail ? 'changed' : isSame ? 'passed' : 'repaired',
    ...(detail && { detail }),
    ...(!isSame && { schema: schema ?? null }),
    ...(tool.name !== 'probe' && { names: arrived.map(({ name }) => name.replace(/p\d{3}/, 'p000')) }),
  };
}

/** Ignore what a client adds to every tool, including the canary. */
function withoutAdditions(
  schema: Json | undefined,
  canary: SentTool,
  listed: Json | undefined,
): Json | undefined {
  const strip = (sent: Json | undefined, added: Json | undefined, ...own: (Json | undefined)[]): JsonObject =>
    Object.fromEntries(
      Object.entries(objectOr(sent)).filter(
        ([key, value]) =>
          own.some((each) => key in objectOr(each)) || !isDeepStrictEqual(value, objectOr(added)[key]),
      ),
    );
  if (!isObject(schema)) return schema;
  const schemas = [schema, canary.schema, CANARY.inputSchema, listed] as const;
  const [sent, added, ...own] = schemas.map((each) => objectOr(each).properties);
  return { ...strip(...schemas), ...(isObject(sent) && { properties: strip(sent, added, ...own) }) };
}

function objectOr(value: Json | undefined): JsonObject {
  return isObject(value) ? value : {};
}

/** A keyword that a client has moved into a description, where the model still reads it. */
const RESTATEMENT = /\{(anyOf|oneOf|properties|patternProperties|items|prefixItems|type): /;

function changeIn({ description, inputSchema }: JsonObject, sent: SentTool): string | undefined {
  const sentText = typeof sent.description === 'string' ? sent.description : '';
  if (typeof description === 'string' && !sentText.includes(description)) return 'the description is cut';
  const [before, after] = [outlineOf(inputSchema), outlineOf(sent.schema)];
  for (const [restated, { descriptions }] of after) {
    if (!descriptions.some((text) => RESTATEMENT.test(text))) continue;
    for (const outline of [before, after])
      for (const path of outline.keys()) if (path.startsWith(restated)) outline.delete(path);
  }
  for (const [path, now] of after) {
    const was = before.get(path);
    const isAdded = !was && now.isNamed;
    const change = path && !isAdded && changeAt(was ?? emptyValue(), now);
    if (change) return `${path}: ${change}`;
  }
  const isWorthSaying = ({ isNamed, types }: Value): boolean => isNamed || types.size > 0;
  const lost = [...before].find(([path, was]) => path && !after.has(path) && isWorthSaying(was));
  return lost && `${lost[0]}: it is gone`;
}

function changeAt(was: Value, now: Value): string | undefined {
  if (now.isUnresolved && !was.isUnresolved) return 'its reference leads nowhere';
  if (was.descriptions.some((text) => !now.descriptions.some((each) => each.includes(text))))
    return 'its description is gone';
  const list = (names: Iterable<string>): string => [...names].sort().join(', ') || 'any';
  const [valuesBefore, valuesAfter] = [list(was.values), list(now.values)];
  if (valuesBefore !== valuesAfter) return `its values were ${valuesBefore}, and are ${valuesAfter}`;
  const [before, after] = [was, now].map(({ isAny, types }) => list(isAny ? [] : types));
  const isRepair = was.isBroken || (before === 'any' && after === was.impliedType);
  return before === after || isRepair ? undefined : `its type was ${before}, and is ${after}`;
}

/** What the model is told about one value of a call, with references followed and unions merged. */
interface Value {
  /** Without null. */
  types: Set<string>;
  /** One of its schemas allows every type. */
  isAny: boolean;
  /** It has no type, but its keywords imply one. */
  impliedType?: string | undefined;
  values: Set<string>;
  descriptions: string[];
  isNamed: boolean;
  isUnresolved: boolean;
  /** Its type cannot be read, so any type that a receiver gives it is a repair. */
  isBroken: boolean;
}

function emptyValue(): Value {
  const flags = { isAny: false, isNamed: false, isUnresolved: false, isBroken: false };
  return { types: new Set(), values: new Set(), descriptions: [], ...flags };
}

const TYPES = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'];

const IMPLIED_TYPES = {
  properties: 'object',
  items: 'array',
  minimum: 'number',
  maxLength: 'string',
  format: 'string',
};

function typeOf(value: Json): string {
  return value === null ? 'null' : Number.isInteger(value) ? 'integer' : typeof value;
}

/** By the path to each value, such as `.a[].b`. */
function outlineOf(root: Json | undefined): Map<string, Value> {
  const outline = new Map<string, Value>();
  const visit = (schema: Json | undefined, path: string, followed: string[]): void => {
    if (schema === undefined || schema === false) return;
    const value = outline.get(path) ?? emptyValue();
    outline.set(path, value);
    value.isNamed = /\.[^.*[\]]+$/.test(path);
    if (schema === true) value.isAny = true;
    else if (!isObject(schema)) value.isBroken = true;
    if (!isObject(schema)) return;

    const { type, description, $ref } = schema;
    const members =
      'const' in schema ? [schema.const ?? null] : Array.isArray(schema.enum) ? schema.enum : [];
    const branches = [schema.anyOf ?? [], schema.oneOf ?? [], schema.allOf ?? []].flat();
    const types = [type || members.map(typeOf)].flat();
    for (const name of types) {
      if (typeof name !== 'string' || !TYPES.includes(name)) value.isBroken = true;
      else if (name !== 'null') value.types.add(name);
    }
    if (types.length + branches.length === 0 && !$ref) value.isAny = true;
    value.impliedType ??= Object.entries(IMPLIED_TYPES).find(([keyword]) => keyword in schema)?.[1];
    for (const member of members) if (member !== null) value.values.add(JSON.stringify(member));
    if (typeof description === 'string') value.descriptions.push(description);

    if (typeof $ref === 'string' && !followed.includes($ref)) {
      const definition = resolve(root, $ref);
      value.isUnresolved ||= definition === undefined;
      visit(definition, path, [...followed, $ref]);
    }
    for (const branch of branches) visit(branch, path, followed);
    for (const [name, child] of Object.entries(objectOr(schema.properties)))
      visit(child, `${path}.${name}`, followed);
    const rest = schema.prefixItems && !objectOr(schema.items).type ? undefined : schema.items;
    for (const item of [schema.prefixItems, rest].flat()) visit(item, `${path}[]`, followed);
    for (const child of [schema.additionalProperties, ...Object.values(objectOr(schema.patternProperties))])
      visit(child, `${path}.*`, followed);
  };
  visit(root, '', []);
  return outline;
}

function resolve(root: Json | undefined, ref: string): Json | undefined {
  if (!ref.startsWith('#')) return undefined;
  const [anchor, ...steps] = ref.slice(1).split('/');
  if (anchor)
    return Object.values(objectOr(objectOr(root).$defs)).find((each) => objectOr(each).$anchor === anchor);
  return steps.reduce((value, step) => objectOr(value)[step.replaceAll('~1', '/')], root);
}
