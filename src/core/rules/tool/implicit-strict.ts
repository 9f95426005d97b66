import { FORMATS } from '../../formats/registry.js';
import { valueAt } from '../../model/json/path.js';
import { isObject } from '../../model/json/value.js';
import { partPath, type Origin } from '../../model/tool.js';
import { asChoice } from '../../model/unknown-name.js';
import { optionalOf } from '../../schema/query.js';
import { ABOUT, inFile, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const implicitStrict = defineRule({
  id: 'implicit-strict',
  scope: 'target',
  summary: 'A tool with optional parameters should set "strict", if the target is strict by default.',
  why: 'Without the field, the API rewrites the schema into strict form where it can, and optional parameters become required.',
  limits: ['implicitStrict'],
  example() {
    const tool = { type: 'function', ...ABOUT, parameters: objectOf({ query: TEXT }) };
    return inFile(tool, { ...tool, strict: false });
  },

  tool({ tool, limits, indexOf, report }) {
    if (tool.strict !== undefined || !tool.schema) return;
    const objects = indexOf(tool.schema).with('properties');
    if (!objects.some(({ schema }) => optionalOf(schema).length > 0) || isForRealtime(tool.origin)) return;
    // A format with the same marker is never detected, so the tool may be meant for that one.
    const { format } = tool.origin;
    const twin = FORMATS.find(({ adopts }) => adopts?.includes(format.id));
    report({
      at: partPath(tool, 'strict'),
      fact: limits.implicitStrict,
      message: 'The tool has optional parameters, and "strict" is not set.',
      help: `Add "strict": false.${twin ? ` If the file is for ${asChoice(twin.id)}, say so with --from ${twin.id}.` : ''}`,
    });
  },
});

const SESSION_KEYS = ['voice', 'audio', 'modalities', 'output_modalities', 'turn_detection'];

/** OpenAI's Realtime API takes tools of the same shape, but has no "strict". The object around the list shows it. */
function isForRealtime({ document, path }: Origin): boolean {
  const holder = valueAt(document.values, path.slice(0, -2));
  if (!isObject(holder)) return false;
  return (
    path.at(-3) === 'session' ||
    SESSION_KEYS.some((key) => key in holder) ||
    [holder.type, holder.model].some((text) => typeof text === 'string' && text.includes('realtime'))
  );
}
