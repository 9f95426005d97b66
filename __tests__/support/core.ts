import { decode } from '../../src/core/documents/decode.js';
import { parseDocument, syntaxOf } from '../../src/core/documents/parse-document.js';
import { PARSERS } from '../../src/core/documents/parsers.js';
import { convertInput } from '../../src/core/pipeline/convert.js';
import { readToolSet } from '../../src/core/read/read-tool-set.js';
import { targetNamed } from '../../src/core/targets/registry.js';

/** A string is the file's text; any other value is JSON. */
export function parsed(input: unknown, name = 'tools.json') {
  const decoded = decode(Buffer.from(typeof input === 'string' ? input : JSON.stringify(input)));
  return parseDocument(name, decoded, PARSERS[syntaxOf(name, decoded.text)], { exact: true });
}

/** The pipeline's input for a file that is named on the command line. */
export function inputOf(input: unknown, { from = '', name = 'tools.json' } = {}) {
  const target = from ? targetNamed(from) : undefined;
  return {
    toolSet: readToolSet(parsed(input, name), { foundBy: 'named', from: target?.format }),
    from: target,
  };
}

/** What `tooldef convert` works out, without files. */
export async function convert(
  input: unknown,
  to: string,
  { adapt = false, from = '', name = 'tools.json' } = {},
) {
  return convertInput(inputOf(input, { from, name }), { target: targetNamed(to), adapt });
}
