import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse, stringify } from 'yaml';
import type { Edit } from '../../src/core/model/edit.js';
import { fixText } from './edits.js';

const NAMES = ['id', 'type', 'on', '10', 'a b', 'größe', '#x', "it's", 'a: b', 'items'];
const FAULTS = ['none', 'type', 'null', 'optional', 'required', 'bound', 'tuple', 'list'] as const;

const parameter = fc.record({
  name: fc.constantFrom(...NAMES),
  faults: fc.uniqueArray(fc.constantFrom(...FAULTS), { maxLength: 4 }),
  description: fc.constantFrom(
    undefined,
    'Plain.',
    'Two\nlines # not a comment\n',
    'word '.repeat(30).trim(),
  ),
});
const tool = fc.record({
  parameters: fc.uniqueArray(parameter, { selector: ({ name }) => name, minLength: 1, maxLength: 4 }),
  shape: fc.constantFrom('plain', 'listed', 'bare', 'beside', 'inside'),
});
type Plan = typeof tool extends fc.Arbitrary<infer T> ? T : never;

/** A tool with mistakes, the same tool without them, and the fixes that lead from one to the other. */
function build({ parameters, shape }: Plan, base: (string | number)[]) {
  const schema = [...base, 'parameters'];
  const fixes: Edit[][] = [];
  const required = shape === 'plain' ? [] : ['first'];
  const [broken, fixed]: Record<string, object>[] = [{}, {}];
  for (const { name, faults, description } of parameters) {
    const at = (key: string) => [...schema, 'properties', name, key];
    const [before, after] = [{ description }, { description }];
    const mistake = (wrong: object, right: object, ...fix: Edit[]) => {
      Object.assign(before, wrong);
      Object.assign(after, right);
      fixes.push(fix);
    };
    for (const fault of shape === 'bare' ? [] : faults) {
      if (fault === 'type')
        mistake({ type: 'int' }, { type: 'integer' }, { op: 'set', path: at('type'), value: 'integer' });
      if (fault === 'null') mistake({ title: null }, {}, { op: 'remove', path: at('title') });
      if (fault === 'list')
        mistake({ properties: [] }, { properties: {} }, { op: 'set', path: at('properties'), value: {} });
      if (fault === 'optional' && !faults.includes('required'))
        mistake({ required: false }, {}, { op: 'remove', path: at('required') });
      if (fault === 'bound')
        mistake(
          { minimum: 3, exclusiveMinimum: true },
          { exclusiveMinimum: 3 },
          { op: 'set', path: at('exclusiveMinimum'), value: 3 },
          { op: 'remove', path: at('minimum') },
        );
      if (fault === 'tuple')
        mistake(
          { items: [{}], additionalItems: false },
          { prefixItems: [{}], items: false },
          { op: 'rename', path: at('items'), key: 'prefixItems' },
          { op: 'rename', path: at('additionalItems'), key: 'items' },
        );
      if (fault === 'required' && (shape === 'plain' || shape === 'listed')) {
        mistake(
          { required: true },
          {},
          { op: 'remove', path: at('required') },
          { op: 'append', path: [...schema, 'required'], value: name },
        );
        required.push(name);
      }
    }
    [broken[name], fixed[name]] = [before, after];
  }
  const listed = { required: ['first'] };
  const object = { type: 'object', properties: broken };
  if (shape === 'bare') fixes.push([{ op: 'wrap', path: schema, except: ['required'] }]);
  if (shape === 'beside') fixes.push([{ op: 'move', path: [...base, 'required'], into: schema }]);
  if (shape === 'inside')
    fixes.push([{ op: 'move', path: [...schema, 'properties', 'required'], into: schema }]);
  const [head, ...rest] = Object.entries(broken);
  const before = {
    plain: { parameters: object },
    listed: { parameters: { ...listed, ...object } },
    bare: { parameters: Object.fromEntries([head, ['required', ['first']], ...rest]) },
    beside: { parameters: object, ...listed },
    inside: { parameters: { ...object, properties: { ...broken, ...listed } } },
  }[shape];
  const after = {
    parameters: { type: 'object', properties: fixed, required: required.length > 0 ? required : undefined },
  };
  return { before, after, fixes };
}

const yaml = (options: object) => (value: unknown) =>
  stringify(value, { aliasDuplicateObjects: false, ...options });
const commented = (text: string, mark: string, line: RegExp) =>
  text.replace(line, (found, at) => `${found} ${mark} note${at}`);

const STYLES: [title: string, name: string, write: (value: unknown) => string][] = [
  ['minified JSON', 'a.json', (value) => JSON.stringify(value)],
  [
    'JSON with tabs and CRLF',
    'a.json',
    (value) => JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n'),
  ],
  ['JSON with comments', 'a.jsonc', (value) => commented(JSON.stringify(value, null, 2), '//', /.$/gm)],
  [
    'JSON with trailing commas',
    'a.jsonc',
    (value) => JSON.stringify(value, null, 4).replace(/(?<![,[{])\n/g, ',\n'),
  ],
  ['block YAML', 'a.yaml', yaml({})],
  [
    'YAML with flush lists and no last line break',
    'a.yaml',
    (value) => yaml({ indentSeq: false, indent: 4, blockQuote: false })(value).trimEnd(),
  ],
  ['quoted YAML', 'a.yaml', yaml({ defaultStringType: 'QUOTE_SINGLE', nullStr: '' })],
  ['flow YAML', 'a.yaml', yaml({ collectionStyle: 'flow' })],
  [
    'YAML with comments',
    'a.yaml',
    (value) =>
      commented(
        yaml({
          blockQuote: false,
          lineWidth: 0,
          doubleQuotedAsJSON: true,
          defaultStringType: 'QUOTE_DOUBLE',
          defaultKeyType: 'PLAIN',
        })(value),
        '#',
        /.$/gm,
      ),
  ],
];

test.each(STYLES)(
  'in %s, every fix is made in one call and no comment is lost',
  async (_title, name, write) => {
    const notes = (text: string) => text.match(/note\d+/g)?.sort();
    const property = fc.asyncProperty(fc.array(tool, { minLength: 1, maxLength: 3 }), async (plans) => {
      const tools = plans.map((plan, i) => build(plan, [0, i]));
      const before = write(tools.map((each) => each.before));
      const fixes = tools.flatMap((each) => each.fixes);
      const { text, applied, refused } = await fixText(name, before, fixes);

      expect({ before, refused, applied }).toEqual({ before, refused: [], applied: fixes.map((_, i) => i) });
      // An independent parser is the oracle. JSON is YAML, once its comments are.
      expect(parse(text.replaceAll('// note', '# note'))).toEqual(tools.map((each) => each.after));
      expect(notes(text)).toEqual(notes(before));
      expect(text.includes('\r') ? text.replaceAll('\r\n', '') : '').not.toContain('\n');
      expect(text.endsWith('\n')).toBe(before.endsWith('\n'));
    });
    await fc.assert(property, { seed: 7, numRuns: 60 });
  },
);
