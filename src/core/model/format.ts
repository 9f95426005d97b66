import type { Path } from './json/path.js';
import type { Json, JsonObject, JsonType } from './json/value.js';
import type { Dialect } from './traced-schema.js';

/** The parts of a tool that more than one format supports. */
export type Part = 'name' | 'description' | 'schema' | 'strict' | 'title' | 'outputSchema' | 'annotations';

/** What a format says about one key. Reading, validating and the list of losses all follow from these. */
export interface Field {
  type: JsonType;
  required?: boolean;
  nullable?: boolean;
  oneOf?: readonly string[];
  /** A string or an array that must not be empty. */
  nonEmpty?: boolean;
  /** A field that the format tolerates but does not define. With a value of another type, it is treated as unknown. */
  isExtension?: boolean;
  /** The keys of an object. */
  fields?: Fields;
  /** The items of an array. */
  items?: Field;
  /** The neutral part that the value is. `envelope` marks structure that carries no information. */
  holds?: Part | 'envelope';
  /**
   * One API requires the object as JSON text, and another refuses that. The key above the list shows which is meant.
   */
  asText?: { wantedUnder: string; refusedUnder: string; help: string };
  /** For a schema that is not JSON Schema. */
  dialect?: Dialect;
  /** What to write when a required field is missing. */
  hint?: string;
}

export type Fields = Readonly<Record<string, Field>>;

/** The neutral tool as `write` gets it: only the parts that the format supports. */
export interface ToolParts {
  name: string;
  description?: string;
  schema?: JsonObject;
  dialect: Dialect;
  strict?: boolean;
  title?: string;
  outputSchema?: JsonObject;
  annotations?: JsonObject;
}

export interface SdkSpelling {
  fields: Fields;
  /** Whether an entry, or the object that contains its list, shows that the SDK wrote the list. */
  detect(entry: JsonObject, holder: JsonObject): boolean;
  /** The entry as the SDK would send it. */
  toSent(entry: JsonObject): JsonObject;
}

export interface Format {
  id: string;
  fields: Fields;

  /** Whether an entry carries this format's marker, however broken it is otherwise. */
  detect(entry: JsonObject): boolean;
  /** The keys that `detect` looks for, besides a required `type`. A file's text is searched for them before it is parsed. */
  markerKeys?: readonly string[];
  /** The marker also appears in other formats and in data that is not a tool, so it is weak evidence. */
  hasWeakMarker?: boolean;
  write(tool: ToolParts): JsonObject;
  /**
   * Formats whose tools count as this format's when they are in the same list. They differ by a marker or not at all.
   */
  adopts?: readonly string[];
  /** The key of an object that contains the whole list. */
  wrapper?: string;
  /** Where a request or a response keeps the list, other than under `tools`. */
  listPaths?: readonly Path[];
  /** Whether a document lists tools by name and description alone. */
  isManifest?(document: JsonObject): boolean;
  /** The `type` or key of each built-in tool that cannot be recognised by its shape. Other built-ins need no entry. */
  builtIns?: readonly string[];
  /** The fields of a namespace: an entry whose `tools` are functions that share its name. */
  namespaceFields?: Fields;
  /**
   * For a shape that other providers also accept: the names that configs use for its owner, as in `openai:` before a
   * model.
   */
  ownerNames?: readonly string[];
  /** A tool must have a schema even when it takes no arguments. */
  needsSchema?: boolean;
  /** Whether an entry is a dump of an SDK's object, whose null fields the SDK omits when it sends them. */
  isSdkDump?(entry: JsonObject): boolean;
  /** The keys that an SDK gives a tool when it saves one, if they are not those that it sends. */
  sdkSpelling?: SdkSpelling;
  /** Why a value that the format has a field for is still omitted. */
  omits?(part: Part, value: Json): string | undefined;
}

export const NO_ARGUMENTS_HINT = 'For a tool without arguments, write {"type": "object", "properties": {}}.';
