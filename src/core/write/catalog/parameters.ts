import { unique } from '../../model/collections.js';
import type { Path } from '../../model/json/path.js';
import { toJsonText } from '../../model/json/text.js';
import { isObject, own, type Json } from '../../model/json/value.js';
import { listOf, words } from '../../model/text.js';
import type { TracedSchema } from '../../model/traced-schema.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { normalise } from '../../schema/normalise.js';
import { fromOpenApi } from '../../schema/openapi.js';
import { codeSpan, inlineText, itemLines } from './markdown-text.js';

/** Shared definitions can expand to far more fields than anyone would read. */
const MAX_DEPTH = 4;

const UNLISTED_KEYWORDS = words(`$schema $comment title examples example pattern format minLength maxLength
  minItems maxItems uniqueItems multipleOf minProperties maxProperties`);

/** Whether the list of parameters depends on the value at a path in the schema. */
export function affectsParameterList(path: Path): boolean {
  // The list does not say whether an object is closed, but a reference may lead into the schema of its other values.
  if (path.at(-1) === 'additionalProperties' && isKeywordAt(path, path.length - 1)) return false;
  return !path.some((step, i) => UNLISTED_KEYWORDS.includes(String(step)) && isKeywordAt(path, i));
}

function isKeywordAt(path: Path, i: number): boolean {
  const isName =
    ['properties', '$defs', 'definitions'].includes(String(path[i - 1])) && isKeywordAt(path, i - 1);
  return !isName;
}

/** The parameters of a tool as a nested Markdown list. Empty if it declares none. */
export function parameterList(schema: TracedSchema | undefined): string {
  if (!schema) return '';
  const root = normalise((schema.dialect === 'openapi' ? fromOpenApi(schema) : schema).root);
  return fieldLines([root], []).join('\n');
}

/** A schema and those that apply together with it. */
function withParts(schemas: readonly NormalSchema[]): NormalSchema[] {
  const all = new Set(schemas);
  for (const { referenced = [], allOf = [] } of all)
    for (const part of [...referenced, ...allOf]) all.add(part);
  return [...all];
}

/** The alternatives of a schema, each as the schemas that apply together. Without a union there is one. */
function variantsOf(schema: NormalSchema, seen = new Set<NormalSchema>()): NormalSchema[][] {
  const parts = withParts([schema]).filter((part) => !seen.has(part));
  for (const part of parts) seen.add(part);
  const branches = parts.flatMap(({ anyOf = [], oneOf = [] }) => [...anyOf, ...oneOf]);
  const inner = branches.flatMap((branch) => variantsOf(branch, seen));
  if (parts.length === 0) return [];
  return inner.length === 0 ? [parts] : inner.map((variant) => [...parts, ...variant]);
}

function first<K extends keyof NormalSchema>(parts: NormalSchema[], keyword: K): NormalSchema[K] | undefined {
  return parts.find((part) => part[keyword] !== undefined)?.[keyword];
}

function annotationOf(parts: readonly NormalSchema[], keyword: string): Json | undefined {
  return parts
    .map(({ written }) => (isObject(written) ? own(written, keyword) : undefined))
    .find((value) => value !== undefined);
}

/** The variants of a value, and of its items or map values. */
function contentsOf(schemas: readonly NormalSchema[]): NormalSchema[][] {
  const all = new Set(schemas);
  const contents: NormalSchema[][] = [];
  for (const schema of all) {
    for (const variant of variantsOf(schema)) {
      contents.push(variant);
      const items = first(variant, 'items');
      if (items) all.add(items);
    }
  }
  return contents;
}

/** `enclosing` contains the objects that are already being listed, where a recursive schema stops. */
function fieldLines(schemas: readonly NormalSchema[], enclosing: readonly NormalSchema[][]): string[] {
  const isNew = (part: NormalSchema): boolean => !!part.properties && !enclosing.flat().includes(part);
  const objects = contentsOf(schemas).filter((variant) => variant.some(isNew));
  const holders = unique(objects.flat().filter(isNew));
  const names = unique(holders.flatMap(({ properties = {} }) => Object.keys(properties)));
  if (names.length > 0 && enclosing.length >= MAX_DEPTH) return ['- …'];
  return names.flatMap((name) => {
    const versions = holders.flatMap(({ properties = {} }) => own(properties, name) ?? []);
    const isRequired = objects.every((parts) => parts.some(({ required }) => required?.includes(name)));
    const inner = fieldLines(versions, [...enclosing, holders]).map((line) => `  ${line}`);
    return [fieldLine(name, versions, isRequired), ...inner];
  });
}

/** A field has several versions where several alternatives of its object declare it. */
function fieldLine(name: string, versions: NormalSchema[], isRequired: boolean): string {
  const variants = versions.flatMap((version) => variantsOf(version));
  const parts = unique([...withParts(versions), ...variants.flat()]);
  const traits = [
    typeText(variants),
    isRequired && 'required',
    annotationOf(parts, 'deprecated') === true && 'deprecated',
  ];
  const description = annotationOf(parts, 'description');
  const defaultValue = annotationOf(parts, 'default') ?? null;
  const facts = [
    valuesText(contentsOf(versions)),
    rangeText(variants),
    defaultValue === null ? '' : `Default: ${valueText(defaultValue)}.`,
  ].filter(Boolean);
  const lines = typeof description === 'string' ? itemLines(description) : [];
  const [text = ''] = lines;
  const sentence = facts.length > 0 && /[^.!?。]$/.test(text) ? `${text.replace(/[:,]$/, '')}.` : text;
  const details =
    lines.length > 1
      ? [...lines, facts.join(' ')].filter(Boolean).join('<br>')
      : [sentence, ...facts].filter(Boolean).join(' ');
  return `- ${codeSpan(name) || '""'} (${traits.filter(Boolean).join(', ')})${details && `: ${details}`}`;
}

function typeText(variants: readonly NormalSchema[][], depth = 0): string {
  const names = variants.flatMap((parts) => {
    const items = first(parts, 'items');
    const itemType = items && depth < 2 ? typeText(variantsOf(items), depth + 1) : 'any';
    const implied = first(parts, 'enum')?.map(typeOfValue) ?? [
      first(parts, 'properties') ? 'object' : items ? 'array' : 'any',
    ];
    const nullable = annotationOf(parts, 'nullable') === true ? ['null'] : [];
    return [...(first(parts, 'type') ?? implied), ...nullable].map((type) =>
      type !== 'array' || itemType === 'any'
        ? type
        : `array of ${itemType.includes(' or ') ? `(${itemType})` : itemType}`,
    );
  });
  return names.includes('any') ? 'any' : inlineText(listOf(unique(names), 'or')) || 'no value';
}

function typeOfValue(value: Json): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return isObject(value) ? 'object' : typeof value === 'object' ? 'number' : typeof value;
}

function valueText(value: Json): string {
  const isWord = typeof value === 'string' && /^\S+(?: \S+)*$/.test(value);
  return codeSpan(isWord ? value : toJsonText(value, ''));
}

function valuesText(contents: readonly NormalSchema[][]): string {
  const values = unique(
    contents
      .flatMap((parts) => first(parts, 'enum') ?? [])
      .flatMap((value) => (value === null ? [] : valueText(value))),
  );
  if (values.length === 0) return '';
  const isClosed = contents.every(
    (parts) => first(parts, 'enum') ?? first(parts, 'items') ?? first(parts, 'type')?.join() === 'null',
  );
  return `${isClosed ? (values.length === 1 ? 'Value' : 'Values') : 'Values include'}: ${values.join(', ')}.`;
}

/** Libraries give every integer the bounds of a safe one, which tell a reader nothing. */
function rangeText(variants: readonly NormalSchema[][]): string {
  const [parts = [], another] = variants.filter((each) =>
    first(each, 'type')?.some((type) => type === 'number' || type === 'integer'),
  );
  if (another) return '';
  const labels = {
    minimum: 'Minimum:',
    exclusiveMinimum: 'Greater than',
    maximum: 'Maximum:',
    exclusiveMaximum: 'Less than',
  };
  return (Object.keys(labels) as (keyof typeof labels)[])
    .flatMap((keyword) => {
      const bound = first(parts, keyword);
      return bound !== undefined && Math.abs(bound) < Number.MAX_SAFE_INTEGER
        ? `${labels[keyword]} ${bound}.`
        : [];
    })
    .join(' ');
}
