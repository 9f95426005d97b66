import { convertSource } from '../../src/core/pipeline/convert.js';
import { formatNamed, targetNamed } from '../../src/core/formats/registry.js';
import { readNamedSource } from '../../src/core/read/read-bytes.js';

/** What `tooldef convert` works out, without files. A string is the file's text; any other value is JSON. */
export async function convert(
  input: unknown,
  to: string,
  { adapt = false, from = '', name = 'tools.json' } = {},
) {
  const bytes = Buffer.from(typeof input === 'string' ? input : JSON.stringify(input));
  const source = await readNamedSource(name, bytes, from ? formatNamed(from) : undefined);
  return convertSource(source, { target: targetNamed(to), adapt });
}
