import { isObject, type Json } from '../model/json/value.js';
import type { SizeMeasure } from '../schema/measure.js';
import type { RegexFeature } from '../schema/regex.js';
import type { Fact } from '../model/fact.js';

export interface NameLimit extends Fact {
  /** The inside of a character class. */
  characters: string;
  /** The same for the first character, where that differs. */
  first?: string;
  maxLength: number;
}

/** For `characters`, where only the length is limited. */
export const ANY_CHARACTER = '\\s\\S';

export interface Maximum extends Fact {
  max: number;
}

/** Holds for the listed keywords, or with `allExcept` for every keyword that is not listed. */
export interface KeywordLimit extends Fact {
  keywords: readonly string[];
  allExcept?: boolean;
}

export interface FormatLimit extends Fact {
  allowed: readonly string[];
}

export interface PatternLimit extends Fact {
  features: readonly RegexFeature[];
}

export interface EnumLimit extends Fact {
  refused: 'non-string' | 'empty string' | 'object or array' | 'quote or line break';
}

export interface SizeLimit extends Maximum {
  measure: SizeMeasure;
}

export interface Budget extends Maximum {
  measure: 'strict tools' | 'optional parameters' | 'union parameters';
}

export interface TypeLimit extends Fact {
  keywords: readonly string[];
  type: string;
}

/**
 * Everything that a provider can refuse. Rules check these and `adapt` rewrites to meet them, so a change at a
 * provider is a change to one line of its file. In a list, the first entry that applies counts.
 */
export interface Limits {
  // The tool and the list.
  names?: NameLimit[];
  /** For the name as a client sends it, with its prefix. */
  prefixedNames?: NameLimit[];
  reservedNames?: Fact & { names: readonly string[] };
  /** A function tool has the name of a built-in one. */
  builtInNames?: Fact;
  toolCount?: Maximum;
  /** Summed over the strict tools of one request. */
  strictBudgets?: Budget[];
  unknownFields?: KeywordLimit[];
  /** `required` beside the schema, which is then an unknown field. */
  misplacedRequired?: Fact;
  emptyDescription?: Fact;
  descriptionLength?: Maximum;
  /** Both spellings of one schema field are set. */
  rivalSchemas?: Fact;
  /** Leaving `strict` out makes optional parameters required. */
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
  emptySchema?: Fact;
  /** `properties` or `required` is null. */
  nullAtRoot?: Fact;
  rootKeywords?: KeywordLimit[];
  rootWithoutProperties?: Fact;
  parameterNames?: NameLimit;

  // Any node.
  keywords?: KeywordLimit[];
  ignoredKeywords?: KeywordLimit[];
  stringFormats?: FormatLimit;
  patterns?: PatternLimit[];
  arrayWithoutItems?: Fact;
  minItems?: Maximum;
  hugeNumbers?: Fact;
  /** `additionalProperties` is set, but not to false. */
  openObject?: Fact;
  /** `additionalProperties` is not set. */
  unclosedObject?: Fact;
  objectWithoutProperties?: Fact;
  emptyNestedObject?: Fact;
  optionalProperty?: Fact;
  /** A `required` name that the same node's `properties` lacks, wherever else it is declared. */
  requiredElsewhere?: Fact;
  requiredInBranch?: Fact;
  /** `keywords` are those that may stand in for `type`. */
  missingType?: KeywordLimit[];
  typeList?: Fact;
  /** `"type": "null"`, in lower case, anywhere but in a branch of `anyOf`. */
  nullType?: Fact;
  upperCaseType?: Fact;
  keywordsNeedType?: TypeLimit[];
  booleanSchema?: Fact & { rootPropertiesOnly?: boolean };
  enumMembers?: EnumLimit[];
  enumBesideTypeList?: Fact;
  enumAgainstType?: Fact;
  emptyEnum?: Fact;
  anyOfSiblings?: KeywordLimit[];
  /** An `allOf` whose members conflict, or hold a reference or another combinator. */
  complexAllOf?: Fact;
  /** Tuple `items` and boolean exclusive bounds, even under a `$schema` that allows them. */
  olderSyntax?: Fact;
  invalidId?: Fact;
  nestedId?: Fact;
  sizes?: SizeLimit[];
  nesting?: Maximum;

  // References.
  danglingRef?: Fact;
  externalRef?: Fact;
  refSiblings?: KeywordLimit[];
  /** A `$ref` to anything but the root or a top-level definition. */
  refOutsideDefinitions?: Fact;
  recursion?: Fact;
  /** A loop with no optional property and no array that may be empty. */
  endlessRecursion?: Fact;

  // MCP.
  headerAnnotations?: Fact;
  icons?: Fact;
  metaKeys?: Fact;
  annotationHints?: Fact;
  outputSchemaRoot?: Fact;
  outputSchemaDraft?: Fact;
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
  const body = first ? `[${first}][${characters}]{0,${maxLength - 1}}` : `[${characters}]{1,${maxLength}}`;
  compiled.set(limit, (pattern = new RegExp(`^${body}$`)));
  return pattern;
}

export function isRefusedMember(member: Json, { refused }: EnumLimit): boolean {
  switch (refused) {
    case 'non-string':
      return typeof member !== 'string';
    case 'empty string':
      return member === '';
    case 'object or array':
      return isObject(member) || Array.isArray(member);
    case 'quote or line break':
      return typeof member === 'string' && /["\n]/.test(member);
  }
}
