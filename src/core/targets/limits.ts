import { isObject, type Json } from '../model/json/value.js';
import type { SizeMeasure } from '../schema/measure.js';
import type { RegexFeature } from '../schema/regex.js';
import type { Fact } from '../model/fact.js';
import { words } from '../model/text.js';

export interface NameLimit extends Fact {
  /** The inside of a character class. */
  characters: string;
  /** The same for the first character, where that differs. */
  first?: string | undefined;
  maxLength: number;
}

/** For `characters`, where only the length is limited. */
export const ANY_CHARACTER = '\\s\\S';

export interface Maximum extends Fact {
  max: number;
}

/** For a receiver that looks at only some of a schema's nodes. */
export interface Reach {
  /** Those that it reaches from the root through these keywords. */
  within?: readonly string[];
  /** The root's properties, properties at any depth, the branches of an `anyOf`, or the items of an array. */
  only?: 'parameters' | 'properties' | 'branches' | 'items';
  /** Not those in a definition that nothing refers to. */
  ifUsed?: boolean;
}

/** The keywords that constrain a value without describing its structure. */
export const CONSTRAINTS = words(`pattern format minLength maxLength minimum maximum exclusiveMinimum
  exclusiveMaximum multipleOf minItems maxItems uniqueItems`);

/** Applies to the listed keywords or, with `allExcept`, to every keyword that is not listed. */
export interface KeywordLimit extends Fact, Reach {
  keywords: readonly string[];
  allExcept?: boolean;
}

export interface DroppedKeywords extends KeywordLimit {
  /** Only a union with a list or an object in it. The model can guess a scalar, but sends those as strings. */
  ifStructured?: boolean;
}

export interface RootKeywordLimit extends Fact {
  keywords: readonly string[];
  /** Only if a branch has an `if`, or parameters that the root lacks. */
  holding?: 'conditions' | 'parameters';
}

export interface BoundLimit extends Maximum, Reach {
  keywords: readonly string[];
}

export interface ReservedNames extends Fact {
  names: readonly string[];
}

export interface FormatLimit extends Fact {
  allowed: readonly string[];
}

export interface PatternLimit extends Fact {
  features: readonly RegexFeature[];
}

export interface EnumLimit extends Fact, Reach {
  refused: 'non-string' | 'empty string' | 'object or array' | 'quote or line break' | 'slash';
  /** Only as the value of `const`. */
  inConst?: boolean;
}

export interface SizeLimit extends Maximum {
  measure: SizeMeasure;
  /** Bytes are counted after every other keyword is removed. */
  counted?: readonly string[];
}

export interface Budget extends Maximum {
  measure: 'strict tools' | 'optional parameters' | 'union parameters';
}

/** `keywords` are those that may replace `type`. */
export interface MissingTypeLimit extends KeywordLimit {
  allowsEmpty?: boolean;
  /** Only in a schema that has this. */
  holding?: 'a description' | 'values other than strings';
}

export interface TypeLimit extends Fact {
  keywords: readonly string[];
  type: string;
}

/**
 * Everything that a receiver can refuse. Rules check these and `adapt` rewrites to meet them, so a change at a receiver
 * is a change to one line of its file. In a list, the first entry that applies wins.
 */
export interface Limits {
  // The tool and the list.
  names?: NameLimit[];
  /** For the name as a client sends it, with its prefix. */
  prefixedNames?: NameLimit[];
  /** Two names become one when the client renames them. */
  nameCollisions?: Fact;
  reservedNames?: ReservedNames[];
  /** A function tool has the name of a built-in one. */
  builtInNames?: Fact;
  toolCount?: Maximum;
  /** Summed over the strict tools of one request. */
  strictBudgets?: Budget[];
  unknownFields?: KeywordLimit[];
  /** `required` next to the schema, which is then an unknown field. */
  misplacedRequired?: Fact;
  emptyDescription?: Fact;
  descriptionLength?: Maximum[];
  parameterDescriptionLength?: Maximum;
  /** Both spellings of one schema field are set. */
  rivalSchemas?: Fact;
  /** Omitting `strict` makes optional parameters required. */
  implicitStrict?: Fact;
  strictDependsOnModel?: Fact;
  inputExamples?: Fact;
  cacheBreakpoints?: Maximum;
  deferredWithCache?: Fact;
  allDeferred?: Fact;
  deferredWithoutSearch?: Fact;
  recursionWithCodeCaller?: Fact;
  strictWithCodeCaller?: Fact;

  // The schema's root.
  /** A tool has no schema, which its format allows. */
  missingSchema?: Fact;
  emptySchema?: Fact;
  /** `properties` or `required` is null. */
  nullAtRoot?: Fact;
  rootKeywords?: RootKeywordLimit[];
  /** A union may replace the root's type, but one of its branches is not of type object. */
  rootUnionBranches?: Fact;
  rootWithoutProperties?: Fact;
  /** `required` is next to `properties` that are empty or missing. */
  requiredWithoutProperties?: Fact;
  parameterNames?: NameLimit;

  // Any node.
  /** With `beside`, only in an object that also has a property of that name. */
  reservedParameters?: ReservedNames & { only?: 'parameters'; beside?: string };
  keywords?: KeywordLimit[];
  ignoredKeywords?: KeywordLimit[];
  /** The same for keywords that most tools have, which are reported once for a list. */
  droppedKeywords?: DroppedKeywords[];
  stringFormats?: FormatLimit;
  patterns?: PatternLimit[];
  /** `literally`: the type is exactly "array", and `items` is missing or false, whatever other keywords there are. */
  arrayWithoutItems?: (Fact & Reach & { literally?: boolean })[];
  largeBounds?: BoundLimit[];
  minItems?: Maximum;
  hugeNumbers?: Fact;
  /** `additionalProperties` is set, but not to false. */
  openObject?: Fact;
  /** `additionalProperties` is not set. */
  unclosedObject?: Fact;
  objectWithoutProperties?: Fact;
  emptyNestedObject?: Fact & { evenIfClosed?: boolean };
  optionalProperty?: Fact;
  /** A `required` name that the same node's `properties` lacks, wherever else it is declared. */
  requiredElsewhere?: Fact;
  requiredInBranch?: Fact;
  missingType?: MissingTypeLimit[];
  typeList?: Fact;
  /** `"type": "null"`, in lower case, anywhere but in a branch of `anyOf`. */
  nullType?: Fact;
  /** In JSON Schema, a list of several types, or any list that names one of `types`. */
  typeUnions?: Fact & Reach & { types?: readonly string[] };
  upperCaseType?: Fact;
  keywordsNeedType?: TypeLimit[];
  booleanSchema?: (Fact & Reach & { onlyFalse?: boolean })[];
  enumMembers?: EnumLimit[];
  enumBesideTypeList?: Fact;
  enumAgainstType?: Fact;
  emptyEnum?: Fact & Reach;
  repeatedEnumMember?: Fact & Reach;
  /** Two object branches of an `anyOf` start with the same property. */
  sameFirstKey?: Fact;
  anyOfSiblings?: KeywordLimit[];
  /** Keywords that are both next to an `anyOf` and in one of its branches. */
  anyOfClashes?: KeywordLimit;
  /** An `allOf` whose members conflict, or contain a reference or another combinator. */
  complexAllOf?: Fact;
  /** Tuple `items` and boolean exclusive bounds, even under a `$schema` that allows them. `keywords` names just some. */
  olderSyntax?: Fact & Reach & { keywords?: readonly string[] };
  /** `$schema` is not an absolute URI. */
  invalidSchemaUri?: Fact;
  invalidId?: Fact;
  nestedId?: Fact;
  sizes?: SizeLimit[];
  /** Objects are counted, or with `countsEverySchema` also arrays, unions and the value at the end. */
  nesting?: (Maximum & { countsEverySchema?: boolean })[];

  // References.
  danglingRef?: Fact & Reach;
  externalRef?: Fact & Reach;
  refSiblings?: KeywordLimit[];
  /** Keywords that are both next to a `$ref` and in its definition. */
  refClashes?: KeywordLimit;
  /** How a local `$ref` must start, which other starts work too, and whether `#` alone does. */
  refForms?: Fact & Reach & { start: string; orStarts?: readonly string[]; orRoot: boolean };
  /** A local `$ref` with `%` or `~` escapes, which the receiver does not decode. */
  escapedRef?: Fact & Reach;
  /** A `$ref` to anything but the root or a top-level definition. */
  refOutsideDefinitions?: Fact;
  recursion?: Fact;
  /**
   * A loop with no optional property and no array that may be empty. With `unionsEnd`, a union also ends the loop, and
   * so does any of these on the path from the root to the loop.
   */
  endlessRecursion?: Fact & { unionsEnd?: boolean };
  /** The same, but an array that may be empty does not end the loop. */
  requiredRecursion?: Fact;

  // MCP.
  headerAnnotations?: Fact;
  icons?: Fact;
  metaKeys?: Fact;
  annotationHints?: Fact;
  outputSchemaRoot?: Fact;
  outputSchemaDraft?: Fact;
  /** The client validates results by draft-07, where `items: false` next to `prefixItems` allows no item at all. */
  outputSchemaTuple?: Fact;
  /** The client compiles output schemas, and cannot with a foreign pattern or a dangling `$ref`. */
  outputSchemaPattern?: Fact;
  outputSchemaRef?: Fact;
  /** The client cannot compile what only Ajv rejects, such as `nullable` without `type`. */
  outputSchemaKeywords?: Fact;

  // The review of a directory.
  /** A tool has no title, neither as a field nor as an annotation. */
  title?: Fact;
  titleInAnnotations?: Fact;
  /** One of these hints is left to its default. */
  explicitHints?: KeywordLimit;
  /** Neither `readOnlyHint` nor `destructiveHint` is true, and at least one is not set. */
  behaviourHint?: Fact;
  bothHintsFalse?: Fact;
  mixedHttpMethods?: Fact;
  /** Text that is spelled in invisible characters. */
  hiddenText?: Fact;
  fileParameters?: Fact;
  missingOutputSchema?: Fact;
}

export function factsIn(limit: Limits[keyof Limits]): Fact[] {
  return limit === undefined ? [] : [limit].flat();
}

export function keywordLimit(
  limits: readonly KeywordLimit[] | undefined,
  keyword: string,
): KeywordLimit | undefined {
  return limits?.find(({ keywords, allExcept = false }) => keywords.includes(keyword) !== allExcept);
}

const compiled = new WeakMap<NameLimit, RegExp>();

export function namePattern(limit: NameLimit): RegExp {
  let pattern = compiled.get(limit);
  if (pattern) return pattern;
  const { first, characters, maxLength } = limit;
  const upTo = (length: number): number | string => (length === Infinity ? '' : length);
  const body = first
    ? `[${first}][${characters}]{0,${upTo(maxLength - 1)}}`
    : `[${characters}]{1,${upTo(maxLength)}}`;
  compiled.set(limit, (pattern = new RegExp(`^${body}$`)));
  return pattern;
}

export function describeNames(limit: NameLimit): string {
  if (limit.characters !== ANY_CHARACTER) return `names must match ${namePattern(limit).source}`;
  return limit.maxLength === Infinity
    ? 'names must not be empty'
    : `names have at most ${limit.maxLength} characters`;
}

export function isRefusedMember(member: Json, { refused }: EnumLimit): boolean {
  switch (refused) {
    case 'non-string':
      return typeof member !== 'string';
    case 'empty string':
      return member === '';
    case 'slash':
      return typeof member === 'string' && member.includes('/');
    case 'object or array':
      return isObject(member) || Array.isArray(member);
    case 'quote or line break':
      return typeof member === 'string' && /["\n]/.test(member);
  }
}
