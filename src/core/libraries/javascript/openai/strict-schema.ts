import {
  isNothing,
  stringIn,
  unknown,
  writtenMember,
  type ObjectValue,
  type Value,
} from '../../../code/interpret/value.js';
import type { Version } from '../../../code/project/version.js';
import { own } from '../../../model/json/value.js';
import type { LibraryContext } from '../../library.js';
import {
  allowsNull,
  byRelease,
  renameKeyword,
  requireProperties,
  rewriteSchema,
  setKeyword,
} from '../../schema-values.js';
import {
  optionsThatInline,
  isInside,
  assumedZodMajorOf,
  unconverted,
  type Replace,
  type Zod3Definition,
} from '../agent-tools.js';
import { convertZod } from '../zod/schemas.js';

/** Keywords that carry a note from the conversion of Zod 3 to the step after it. */
const [RECURSION, REFUSAL] = ['x-recursion', 'x-refusal'];

/** The types that the helpers reject since version 7.6, in addition to those that strict mode rejects. */
const REFUSED_TYPES: Readonly<Record<string, string>> = {
  ZodEffects: 'a refinement or a transform',
  ZodPipeline: '.pipe()',
  ZodCatch: '.catch()',
  ZodDate: 'z.date()',
  ZodBigInt: 'z.bigint()',
  ZodMap: 'z.map()',
  ZodSet: 'z.set()',
};

function refusalOf({ typeName = '', checks = [] }: Zod3Definition): string | undefined {
  const change = checks.find(({ kind }) => ['trim', 'toLowerCase', 'toUpperCase'].includes(kind));
  return change ? `.${change.kind}()` : own(REFUSED_TYPES, typeName);
}

/**
 * The conversion of a Zod schema by OpenAI's helpers. Since version 5 they throw an error for anything that strict mode
 * rejects. Such a part is kept here, so that the strict mode rules report it on its own line.
 */
export function helperSchema(
  schema: Value,
  version: Version,
  { interpreter }: LibraryContext,
  replace?: Replace,
): Value {
  const only = version.isAtLeast('6.7.0') === false ? 3 : undefined;
  const isZod3 = (only ?? assumedZodMajorOf(schema)) === 3;
  const note: Replace = (definition, path, first) => {
    const refusal = version.isAtLeast('7.6.0') ? refusalOf(definition) : undefined;
    if (refusal) return { [REFUSAL]: refusal };
    return isInside(path, first) ? { [RECURSION]: true } : replace?.(definition, path, first);
  };
  const json = convertZod(
    schema,
    { zod3: optionsThatInline(note), zod4: { target: 'draft-7' }, ...(only && { only }) },
    interpreter,
  );

  const makeStrict = (node: ObjectValue, throws: boolean): Value => {
    if (node.members.has(RECURSION)) return unknown(node.node, 'it contains itself');
    const refusal = stringIn(writtenMember(node, REFUSAL));
    if (refusal)
      return unconverted(
        node.node,
        `OpenAI's helper throws an error for ${refusal} in a Zod 3 schema.`,
        'Use a plain JSON type, and check or convert the value after it is parsed.',
      );
    renameKeyword(node, 'oneOf', 'anyOf');
    const usual = writtenMember(node, 'default');
    if (!isZod3 && usual && isNothing(usual)) node.members.delete('default');
    requireProperties(
      node,
      (property) => !throws || allowsNull(property) || writtenMember(property, 'default') !== undefined,
    );
    if (!isZod3 && node.members.has('properties') && !node.members.has('required'))
      setKeyword(node, 'required', []);
    return node;
  };
  const make = (throws: boolean): Value =>
    rewriteSchema(json, (node) => makeStrict(node, throws), interpreter);
  return byRelease(version.isAtLeast('5.0.0'), make, 'openai', interpreter);
}

/** Whether a Zod 3 schema has a step that the helpers reject since version 7.6, although its value is JSON. */
export function hasOpaqueStep(schema: Value, { interpreter }: LibraryContext): boolean {
  const found: string[] = [];
  const note: Replace = (definition) => void (refusalOf(definition) && found.push(definition.typeName ?? ''));
  convertZod(schema, { zod3: optionsThatInline(note) }, interpreter);
  return found.length > 0 && !found.some((name) => /Date|BigInt|Map|Set/.test(name));
}
