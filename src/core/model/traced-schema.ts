import type { Path } from './json/path.js';
import type { JsonObject } from './json/value.js';

/** JSON Schema, or the OpenAPI subset that Gemini takes under `parameters`. */
export type Dialect = 'json-schema' | 'openapi';

/** A schema that remembers where its parts were written, so that findings point into the source after any rewrite. */
export interface TracedSchema {
  root: JsonObject;
  dialect: Dialect;
  /** Where the schema is in its document. */
  path: Path;
  /**
   * The document paths of the nodes that a rewrite created or moved. The path of any other node follows from its
   * parent's.
   */
  origins?: ReadonlyMap<JsonObject, Path>;
}
