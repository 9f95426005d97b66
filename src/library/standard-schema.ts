import { FORMATS } from '../core/formats/registry.js';
import { messageOf } from '../core/model/errors.js';
import type { Fields } from '../core/model/format.js';
import type { Path } from '../core/model/json/path.js';
import { quote } from '../core/model/text.js';

/** A schema describes the values before or after its defaults and transformations are applied. */
type Side = 'input' | 'output';

/** The part of https://standardschema.dev that is needed here. Zod, ArkType and Valibot implement it. */
interface Standard {
  vendor: string;
  jsonSchema?: Record<Side, (options: { target: string }) => Record<string, unknown>>;
}

/** A schema object that has no JSON Schema. */
export interface SchemaFailure {
  path: Path;
  message: string;
}

/** The keys under which any format keeps a schema. */
const SIDES = new Map(FORMATS.flatMap(({ fields }) => sidesIn(fields)));

function sidesIn(fields: Fields): [string, Side][] {
  return Object.entries(fields).flatMap(([key, field]): [string, Side][] => {
    if (field.holds === 'schema') return [[key, 'input']];
    return field.holds === 'outputSchema' ? [[key, 'output']] : sidesIn(field.fields ?? {});
  });
}

/** The JSON text of a value, with each schema object as its JSON Schema. One that has none is listed, and is `{}`. */
export function stringifyWithSchemas(
  input: object,
  indent?: number,
): { text: string; failures: SchemaFailure[] } {
  const failures: SchemaFailure[] = [];
  const paths = new Map<unknown, Path>();
  function replace(this: Record<string, unknown>, key: string, value: unknown): unknown {
    // `value` has been through `toJSON`, which some libraries define.
    const written = this[key];
    if (Object(written) !== written) return value;
    const outer = paths.get(this);
    const path = outer ? [...outer, Array.isArray(this) ? Number(key) : key] : [];
    const standard = standardOf(written as object);
    const result = standard ? toJsonSchema(standard, path) : value;
    if (standard && typeof result === 'string') {
      failures.push({ path, message: result });
      return {};
    }
    paths.set(result, path);
    return result;
  }
  return { text: JSON.stringify(input, replace, indent) ?? '', failures };
}

function standardOf(value: object): Standard | undefined {
  const standard = (value as { '~standard'?: Partial<Standard> })['~standard'];
  if (typeof standard?.vendor !== 'string') return undefined;
  // The result of `z.toJSONSchema()` is marked too, but it is JSON Schema already, and may have been edited since.
  const isConverted = Object.hasOwn(value, '$schema') || Object.hasOwn(value, 'properties');
  return isConverted ? undefined : (standard as Standard);
}

/** The JSON Schema, or why there is none. */
function toJsonSchema({ vendor, jsonSchema }: Standard, path: Path): object | string {
  const subject = `The ${vendor} schema${path.length > 0 ? ` in ${quote(String(path.at(-1)))}` : ''}`;
  const side = path.includes('properties') ? undefined : SIDES.get(String(path.at(-1)));
  if (!side)
    return `${subject} is not the whole schema of a tool. Pass one object schema, such as z.object({ … }), as the tool's schema.`;
  if (!jsonSchema)
    return `${subject} does not implement Standard JSON Schema, as those of Zod 4.2 and later do. Convert it to JSON Schema first.`;
  try {
    const schema = { ...jsonSchema[side]({ target: 'draft-2020-12' }) };
    // No receiver needs to be told the draft, and some refuse the keyword.
    delete schema.$schema;
    return schema;
  } catch (error) {
    return `${subject} cannot be converted to JSON Schema: ${messageOf(error).split('\n')[0]?.replace(/\.$/, '')}.`;
  }
}
