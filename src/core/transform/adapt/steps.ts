import { distributeAgain, distributeOverAnyOf, dropEmptyBranches } from './rewrites/any-of.js';
import { countClosedItems, replaceBooleanSchemas } from './rewrites/booleans.js';
import { capMinItems, makeBoundsInclusive, moveLargeBounds } from './rewrites/bounds.js';
import { closeObject } from './rewrites/close-objects.js';
import { moveIntoDefs } from './rewrites/reference-forms.js';
import { failAtMistake } from './verify.js';
import { atRoot, everyNode, wholeSchema, type Step } from './rewrite.js';
import { cutLoops, breakEndlessLoops } from './rewrites/endless-loops.js';
import {
  constToEnum,
  dropEnumBesideConst,
  dropRepeatedMembers,
  dropTypeListBesideEnum,
  fitEnumToType,
  listNull,
  moveRefusedEnum,
} from './rewrites/enums.js';
import { failAtMap, failAtUntyped } from './rewrites/free-form.js';
import { removeInvalidSchemaUri, removeRefusedId, removeRefusedKeywords } from './rewrites/keywords.js';
import { liftConditionalProperties } from './rewrites/lift-properties.js';
import { removeInvalidHeaders, typeOutputRoot } from './rewrites/mcp.js';
import { repairMistakes } from './rewrites/repair.js';
import { mergeParts, inlineDroppedParts } from './rewrites/merge-parts.js';
import {
  dropUnusedNullableFlag,
  dropNullDefault,
  foldNullBranch,
  replaceNullableFlag,
  requireEveryProperty,
} from './rewrites/nulls.js';
import { upgradeOutputSyntax, upgradeSyntax } from './rewrites/older-syntax.js';
import { replaceOneOf } from './rewrites/one-of.js';
import { checkReferences, isolateReference } from './rewrites/references.js';
import { declareRequiredNames } from './rewrites/required.js';
import { flattenRoot } from './rewrites/root-union.js';
import { declareNoArguments, typeRoot, typeRootBranches } from './rewrites/root.js';
import {
  adaptPattern,
  guardNegatedPatterns,
  movePatternProperties,
  moveRefusedFormat,
} from './rewrites/strings.js';
import { addItems, replaceTuple } from './rewrites/tuples.js';
import {
  inferType,
  moveInapplicableKeywords,
  splitTypeList,
  splitTypeUnion,
  unwrapSingleType,
} from './rewrites/types.js';

export const repair = wholeSchema(repairMistakes);

/**
 * Every rewrite, in order. Each does nothing unless the target's limits require it. `hoist` and `prune` normalise
 * references and definitions, and do nothing in the first attempt.
 */
export function inputSteps(hoist: Step, prune: Step): Step[] {
  return [
    hoist,
    repair,
    wholeSchema(upgradeSyntax),
    atRoot(typeRoot),
    wholeSchema(failAtMistake, checkReferences, dropEmptyBranches),
    atRoot(flattenRoot, declareNoArguments, typeRootBranches),
    wholeSchema(inlineDroppedParts, guardNegatedPatterns),
    prune,
    // First each node is made self-contained, while the definitions that it may be merged with are still open.
    everyNode(
      replaceNullableFlag,
      mergeParts,
      // A merged part may have added the flag.
      replaceNullableFlag,
      dropUnusedNullableFlag,
      replaceOneOf,
      distributeOverAnyOf,
      liftConditionalProperties,
      dropEnumBesideConst,
      constToEnum,
      inferType,
      unwrapSingleType,
      fitEnumToType,
      dropRepeatedMembers,
      listNull,
      splitTypeList,
      moveInapplicableKeywords,
      failAtMap,
      replaceTuple,
      countClosedItems,
      addItems,
      moveRefusedEnum,
      dropTypeListBesideEnum,
      makeBoundsInclusive,
      capMinItems,
      moveLargeBounds,
      moveRefusedFormat,
      adaptPattern,
      movePatternProperties,
      removeRefusedId,
      removeInvalidSchemaUri,
      removeRefusedKeywords,
    ),
    prune,
    wholeSchema(failAtUntyped),
    // Only now can objects be closed and null be added, because nothing is merged any more.
    everyNode(foldNullBranch, requireEveryProperty, closeObject, dropNullDefault, isolateReference),
    everyNode(splitTypeUnion),
    wholeSchema(declareRequiredNames, cutLoops, breakEndlessLoops, removeInvalidHeaders),
    everyNode(distributeAgain),
    wholeSchema(moveIntoDefs, replaceBooleanSchemas),
  ];
}

/** A result is not decoded under the target's limits, so its schema only has to be readable. */
export function outputSteps(hoist: Step): Step[] {
  return [hoist, repair, wholeSchema(upgradeOutputSyntax, typeOutputRoot, replaceBooleanSchemas)];
}
