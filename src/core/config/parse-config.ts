import * as v from 'valibot';
import { UserErrors } from '../model/errors.js';
import type { DecodedText } from '../documents/decode.js';
import { parseOwnFile } from '../documents/own-file.js';
import { NO_CONFIG, type Config } from './config.js';
import { CONFIG_DEFINITION } from './definition.js';

/** Reads a config, or throws every fault in it with its line. */
export async function parseConfig(file: string, decoded: DecodedText): Promise<Config> {
  if (decoded.text.trim() === '') return NO_CONFIG;
  const { value, placeOf } = await parseOwnFile(file, decoded);
  const result = v.safeParse(CONFIG_DEFINITION, value ?? {});
  if (result.success) return { ...result.output, placeOf };

  const faults = result.issues.map(async ({ path = [], message }) => {
    return `${await placeOf(path.map(({ key }) => key as string | number))}: ${message}`;
  });
  throw new UserErrors(await Promise.all(faults));
}
