import * as v from 'valibot';
import { openOwnFile } from '../documents/own-file.js';
import type { ParsedDocument } from '../documents/parse-document.js';
import { UserErrors } from '../model/errors.js';
import type { Config } from './config.js';
import { CONFIG_DEFINITION } from './definition.js';

/** Reads a config, or throws every problem in it with its line. */
export function parseConfig(parsed: ParsedDocument): Config {
  const { value, placeOf } = openOwnFile(parsed);
  const result = v.safeParse(CONFIG_DEFINITION, value ?? {});
  if (result.success) return { ...result.output, document: parsed.document, placeOf };

  throw new UserErrors(
    result.issues.map(
      ({ path = [], message }) => `${placeOf(path.map(({ key }) => key as string | number))}: ${message}`,
    ),
  );
}
