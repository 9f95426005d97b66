import type { Diagnostic } from '../model/diagnostic.js';
import type { Document } from '../model/document.js';
import type { Field, Fields, Format, Part, SdkSpelling } from '../model/format.js';
import { nestsTooDeeply } from '../model/input-limits.js';
import { valueAt, type Path } from '../model/json/path.js';
import { isObject, jsonType, own, type Json, type JsonObject } from '../model/json/value.js';
import { likelyMeant, quote, quoteAll, withArticle } from '../model/text.js';
import type { Origin, Tool } from '../model/tool.js';
import type { Entry } from './containers.js';

/** Reads an entry by its format's table of fields, and reports the fields that are missing or of the wrong type. */
export function readTool(
  document: Document,
  entry: JsonObject,
  { path, namespace, savedBySdkOf }: Entry,
  format: Format,
  diagnostics: Diagnostic[],
): Tool {
  const origin: Origin = { document, format, entry, path, name: undefined, parts: {}, extras: [], namespace };
  const tool: Tool = {
    name: undefined,
    description: undefined,
    schema: undefined,
    strict: undefined,
    title: undefined,
    outputSchema: undefined,
    annotations: undefined,
    origin,
  };
  const spelling = savedBySdkOf === format ? format.sdkSpelling : undefined;
  new FieldReader(tool, diagnostics).readObject(entry, spelling?.fields ?? format.fields, path, true);
  if (spelling) respell(tool, spelling);
  origin.name = tool.name;
  return tool;
}

/** From here on the tool is the one that its SDK would send. */
function respell(tool: Tool, spelling: SdkSpelling): void {
  const { origin } = tool;
  const saved = origin.entry;
  origin.entry = spelling.toSent(saved);
  origin.changes = [
    {
      at: origin.path,
      message: 'The keys are renamed to those that the SDK sends, and null fields are omitted.',
    },
  ];
  origin.extras = origin.extras.filter(({ path }) => valueAt(saved, path.slice(origin.path.length)) !== null);
  if (isObject(origin.entry.annotations)) tool.annotations = origin.entry.annotations;
}

function plainObjectIn(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) && !nestsTooDeeply(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

class FieldReader {
  constructor(
    private readonly tool: Tool,
    private readonly diagnostics: Diagnostic[],
  ) {}

  /** In an envelope each key is a part of the tool or an extra; below that, keys are only validated. */
  readObject(object: JsonObject, fields: Fields, path: Path, isEnvelope: boolean): void {
    let isComplete = true;
    for (const key in fields) {
      if (!fields[key]?.required || object[key] !== undefined) continue;
      this.reportMissing(key, object, fields, path);
      isComplete &&= fields[key].fields === undefined && fields[key].holds !== 'schema';
    }
    for (const key in object) {
      const written = object[key] ?? null;
      const defined = own(fields, key);
      const field = defined?.isExtension && jsonType(written) !== defined.type ? undefined : defined;
      const at = [...path, key];
      const value =
        field?.asText && typeof written === 'string' ? this.readText(written, field.asText, at) : written;
      const isValid = field !== undefined && this.validate(value, field, at);
      if (!isEnvelope || (isValid && this.keep(value, field, at))) continue;
      // Where the envelope itself is missing, the keys around it are its contents, not unknown fields.
      this.tool.origin.extras.push({
        path: at,
        expected: field || !isComplete ? undefined : Object.keys(fields),
      });
    }
  }

  /** The object that a string contains as JSON, or else the string itself, which is then reported as the wrong type. */
  private readText(
    text: string,
    { wantedUnder, refusedUnder, help }: Required<Field>['asText'],
    at: Path,
  ): Json {
    const { objectIn = plainObjectIn } = this.tool.origin.document;
    const object = at.includes(refusedUnder) ? undefined : objectIn(text);
    if (!object) return text;
    this.tool.origin.changes = [
      {
        at,
        message: 'The schema was a string of JSON, and is written as an object.',
      },
    ];
    if (!at.includes(wantedUnder)) {
      const message = `${quote(String(at.at(-1)))} is a string, which only some ${this.tool.origin.format.id} APIs accept.`;
      this.report({ rule: 'field-type', atMost: 'warning', at, message, help });
    }
    return object;
  }

  private keep(value: Json, { holds, dialect = 'json-schema' }: Field, at: Path): boolean {
    if (holds === 'envelope') return true;
    if (!holds || value === null || this.tool.origin.parts[holds]) return false;
    const isSchema = holds === 'schema' || holds === 'outputSchema';
    (this.tool as Record<Part, unknown>)[holds] = isSchema ? { root: value, dialect, path: at } : value;
    this.tool.origin.parts[holds] = at;
    return true;
  }

  private validate(value: Json, field: Field, at: Path): boolean {
    if (value === null && field.nullable) return true;
    if (jsonType(value) !== field.type || (field.oneOf && !field.oneOf.includes(value as string))) {
      this.reportType(value, field, at);
      return false;
    }
    const { fields, items } = field;
    if (field.nonEmpty && (value as string | Json[]).length === 0) this.reportEmpty(at);
    if (fields && isObject(value)) this.readObject(value, fields, at, field.holds === 'envelope');
    if (items && Array.isArray(value)) value.forEach((item, i) => this.validate(item, items, [...at, i]));
    return true;
  }

  private reportMissing(key: string, object: JsonObject, fields: Fields, path: Path): void {
    const unknownKeys = Object.keys(object).filter((other) => !Object.hasOwn(fields, other));
    const misspelling = unknownKeys.find((other) => likelyMeant(other, [key]));
    this.report({
      rule: 'missing-field',
      at: [...path, misspelling ?? key],
      message: `${quote(key)} is missing, and ${this.tool.origin.format.id} requires it.`,
      help:
        misspelling === undefined
          ? (fields[key]?.hint ?? 'Add it.')
          : `Rename ${quote(misspelling)} to ${quote(key)}.`,
      supersedes: misspelling === undefined ? undefined : [[...path, misspelling]],
    });
  }

  private reportEmpty(at: Path): void {
    const message = `${quote(String(at.at(-1)))} must not be empty in ${this.tool.origin.format.id}.`;
    this.report({ rule: 'field-type', at, message });
  }

  private reportType(value: Json, { type, oneOf, required, hint, asText }: Field, at: Path): void {
    const key = at.at(-1);
    const subject = typeof key === 'string' ? quote(key) : `Each item of ${quote(String(at.at(-2)))}`;
    const expected = oneOf ? quoteAll(oneOf, 'or') : withArticle(type);
    const isAbsent = value === null && !required && typeof key === 'string';
    const isUnquoted = type === 'string' && !oneOf && value !== null && typeof value !== 'object';
    const isQuoted =
      typeof value === 'string' && (type === 'object' ? value.trim().startsWith('{') : type === 'boolean');
    let help = value === null ? hint : undefined;
    if (oneOf?.length === 1 && !required) help = 'Or omit it.';
    if (isAbsent) help = 'Omit the field instead.';
    if (isUnquoted) help = 'Put it in quotes.';
    if (isQuoted)
      help = `Write ${type === 'object' ? 'the object itself' : 'true or false'}, without quotes.`;
    if (asText && typeof value === 'string' && !at.includes(asText.refusedUnder))
      help = 'The string is not valid JSON for an object. Correct it, or write the object itself.';
    const { format, entry } = this.tool.origin;
    this.report({
      rule: 'field-type',
      atMost: isAbsent && format.isSdkDump?.(entry) ? 'warning' : undefined,
      at,
      message: `${subject} must be ${expected} in ${format.id}, not ${quote(value)}.`,
      help,
      supersedes: [at],
      fix: isAbsent ? [{ op: 'remove', path: at }] : undefined,
    });
  }

  private report(diagnostic: Omit<Diagnostic, 'document' | 'tool'>): void {
    const { origin } = this.tool;
    this.diagnostics.push({ ...diagnostic, document: origin.document, tool: origin });
  }
}
