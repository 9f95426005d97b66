import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

import { mapSubschemas } from '../../src/core/schema/walk.js';

const ajv = addFormats(new Ajv2020({ strict: false, code: { optimize: false } }));

/** Ajv's verdict. Compiling also checks the schema against the 2020-12 meta-schema. */
export function validator(schema) {
  const validate = ajv.compile(schema);
  ajv.removeSchema(schema);
  return validate;
}

/** Every way to drop null members from the objects in a value, up to a few hundred. */
export function withNullsDropped(value) {
  if (typeof value !== 'object' || value === null) return [value];
  let variants = [[]];
  for (const [key, member] of Object.entries(value)) {
    const kept = withNullsDropped(member).map((each) => [[key, each]]);
    const options = member === null && !Array.isArray(value) ? [[], ...kept] : kept;
    variants = variants.flatMap((entries) => options.map((option) => [...entries, ...option]));
    if (variants.length > 4096) return [];
  }
  return variants.map((entries) =>
    Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries),
  );
}

/** Whether a model could send a value, given that it may send null instead of leaving a property out. */
export function canSend(schema, sendsNulls) {
  if (!sendsNulls) return validator(schema);
  const takesNull = ({ type, anyOf, enum: values, const: value, $ref }) =>
    [type].flat().includes('null') ||
    values?.includes(null) ||
    anyOf?.some(takesNull) ||
    $ref !== undefined ||
    (type ?? anyOf ?? values ?? value) === undefined;
  const relaxed = (node) => {
    const mapped = mapSubschemas(node, 'json-schema', (child) =>
      typeof child === 'object' ? relaxed(child) : child,
    );
    if (node.additionalProperties !== false || !node.required) return mapped;
    const isNullable = (name) =>
      node.properties?.[name]?.const === null || takesNull(node.properties?.[name] ?? {});
    return { ...mapped, required: node.required.filter((name) => !isNullable(name)) };
  };
  return validator(relaxed(schema));
}
