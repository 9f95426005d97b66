import { mcpAnnotation } from './mcp/mcp-annotation.js';
import { mcpAppMeta } from './mcp/mcp-app-meta.js';
import { mcpHeader } from './mcp/mcp-header.js';
import { mcpIcon } from './mcp/mcp-icon.js';
import { mcpMetaKey } from './mcp/mcp-meta-key.js';
import { mcpOutputSchema } from './mcp/mcp-output-schema.js';
import { hiddenCharacters } from './meaning/hidden-characters.js';
import { READING_RULES } from './reading.js';
import { cacheBreakpoints } from './request/cache-breakpoints.js';
import { deferredLoading } from './request/deferred-loading.js';
import { droppedKeyword } from './request/dropped-keyword.js';
import { duplicateName } from './request/duplicate-name.js';
import { inputExamples } from './request/input-examples.js';
import { nameCollision } from './request/name-collision.js';
import { strictBudget } from './request/strict-budget.js';
import { strictSupport } from './request/strict-support.js';
import { toolCount } from './request/tool-count.js';
import type { Rule } from './rule.js';
import { barePropertyMap } from './schema/bare-property-map.js';
import { booleanRequired } from './schema/boolean-required.js';
import { danglingRef } from './schema/dangling-ref.js';
import { defaultType } from './schema/default-type.js';
import { emptyEnum } from './schema/empty-enum.js';
import { enumType } from './schema/enum-type.js';
import { invalidKeyword } from './schema/invalid-keyword.js';
import { invalidPattern } from './schema/invalid-pattern.js';
import { misplacedParameter } from './schema/misplaced-parameter.js';
import { missingParameterDescription } from './schema/missing-parameter-description.js';
import { misspeltKeyword } from './schema/misspelt-keyword.js';
import { notASchema } from './schema/not-a-schema.js';
import { olderDraftSyntax } from './schema/older-draft-syntax.js';
import { rootType } from './schema/root-type.js';
import { undeclaredRequired } from './schema/undeclared-required.js';
import { unknownKeyword } from './schema/unknown-keyword.js';
import { unknownType } from './schema/unknown-type.js';
import { upperCaseType } from './schema/upper-case-type.js';
import { wrappedSchema } from './schema/wrapped-schema.js';
import { anyOfFirstKey } from './target/any-of-first-key.js';
import { anyOfSiblings } from './target/any-of-siblings.js';
import { arrayNeedsItems } from './target/array-needs-items.js';
import { booleanSchema } from './target/boolean-schema.js';
import { complexAllOf } from './target/complex-all-of.js';
import { emptyObject } from './target/empty-object.js';
import { enumMember } from './target/enum-member.js';
import { externalRef } from './target/external-ref.js';
import { hugeNumber } from './target/huge-number.js';
import { ignoredKeyword } from './target/ignored-keyword.js';
import { keywordNeedsType } from './target/keyword-needs-type.js';
import { largeBound } from './target/large-bound.js';
import { minItems } from './target/min-items.js';
import { missingType } from './target/missing-type.js';
import { nestingDepth } from './target/nesting-depth.js';
import { nullType } from './target/null-type.js';
import { nullableEnum } from './target/nullable-enum.js';
import { objectNeedsProperties } from './target/object-needs-properties.js';
import { openObject } from './target/open-object.js';
import { optionalProperty } from './target/optional-property.js';
import { parameterName } from './target/parameter-name.js';
import { recursiveSchema } from './target/recursive-schema.js';
import { refLocation } from './target/ref-location.js';
import { refSiblings } from './target/ref-siblings.js';
import { repeatedEnumMember } from './target/repeated-enum-member.js';
import { requiredElsewhere } from './target/required-elsewhere.js';
import { rootKeyword } from './target/root-keyword.js';
import { rootUnion } from './target/root-union.js';
import { schemaId } from './target/schema-id.js';
import { schemaSize } from './target/schema-size.js';
import { typeList } from './target/type-list.js';
import { unsupportedFormat } from './target/unsupported-format.js';
import { unsupportedKeyword } from './target/unsupported-keyword.js';
import { unsupportedPattern } from './target/unsupported-pattern.js';
import { codeCaller } from './tool/code-caller.js';
import { descriptionLength } from './tool/description-length.js';
import { emptyDescription } from './tool/empty-description.js';
import { implicitStrict } from './tool/implicit-strict.js';
import { misplacedRequired } from './tool/misplaced-required.js';
import { misplacedStrict } from './tool/misplaced-strict.js';
import { missingDescription } from './tool/missing-description.js';
import { prefixedName } from './tool/prefixed-name.js';
import { rivalSchemas } from './tool/rival-schemas.js';
import { toolName } from './tool/tool-name.js';
import { unknownField } from './tool/unknown-field.js';

/**
 * The rules that decide whether a tool can be read and a target accepts it, grouped as on the rules page. They are
 * separate from the registry because adapting and the library's `prepare` need no others.
 */
export const VALIDITY_GROUPS: Readonly<Record<string, readonly Rule[]>> = {
  'Files and fields': READING_RULES,
  Tools: [
    toolName,
    prefixedName,
    misplacedRequired,
    misplacedStrict,
    unknownField,
    rivalSchemas,
    emptyDescription,
    missingDescription,
    descriptionLength,
    hiddenCharacters,
    implicitStrict,
    codeCaller,
  ],
  Lists: [
    duplicateName,
    nameCollision,
    toolCount,
    strictBudget,
    strictSupport,
    cacheBreakpoints,
    deferredLoading,
    inputExamples,
  ],
  Schemas: [
    barePropertyMap,
    wrappedSchema,
    notASchema,
    misplacedParameter,
    misspeltKeyword,
    unknownKeyword,
    rootType,
    unknownType,
    upperCaseType,
    booleanRequired,
    olderDraftSyntax,
    invalidKeyword,
    undeclaredRequired,
    danglingRef,
    invalidPattern,
    defaultType,
    enumType,
    emptyEnum,
    missingParameterDescription,
  ],
  'Schemas, for some providers': [
    rootKeyword,
    rootUnion,
    parameterName,
    externalRef,
    unsupportedKeyword,
    ignoredKeyword,
    droppedKeyword,
    unsupportedFormat,
    unsupportedPattern,
    arrayNeedsItems,
    minItems,
    largeBound,
    hugeNumber,
    openObject,
    objectNeedsProperties,
    emptyObject,
    optionalProperty,
    requiredElsewhere,
    typeList,
    nullType,
    enumMember,
    repeatedEnumMember,
    keywordNeedsType,
    missingType,
    booleanSchema,
    nullableEnum,
    anyOfSiblings,
    anyOfFirstKey,
    complexAllOf,
    schemaId,
    schemaSize,
    nestingDepth,
    refSiblings,
    refLocation,
    recursiveSchema,
  ],
  MCP: [mcpHeader, mcpIcon, mcpMetaKey, mcpAnnotation, mcpOutputSchema, mcpAppMeta],
};

export const VALIDITY_RULES: readonly Rule[] = Object.values(VALIDITY_GROUPS).flat();
