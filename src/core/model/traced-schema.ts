import type { Path } from './json/path.js';
import type { JsonObject } from './json/value.js';

/** JSON Schema, or the OpenAPI subset that Gemini takes under `parameters`. */
export type Dialect = 'json-schema' | 'openapi';

/** A schema that remembers where its parts were written, so that findings land in the source after any rewrite. */
export interface TracedSchema {
  root: JsonObject;
  dialect: Dialect;
  /** Where the schema stands in its document. */
  path: Path;
  /** The place in the document of nodes that a rewrite made or moved. Other nodes are where their parent leads. */
  origins?: ReadonlyMap<JsonObject, Path>;
}
