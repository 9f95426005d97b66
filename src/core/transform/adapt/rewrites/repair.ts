import { VALIDITY_RULES } from '../../../rules/validity.js';
import { barePropertyMap } from '../../../rules/schema/bare-property-map.js';
import { olderDraftSyntax } from '../../../rules/schema/older-draft-syntax.js';
import { rootType } from '../../../rules/schema/root-type.js';
import { applyCorrections, type Correction } from '../apply-edits.js';
import { NO_INVERSE, schemaRewrite } from '../rewrite.js';
import { diagnosticsOf } from '../verify.js';

/** These have their own steps, which run before the schema is indexed or which depend on the target. */
const SEPARATE_STEPS = [barePropertyMap, olderDraftSyntax, rootType];

const REPAIRING_RULES = VALIDITY_RULES.filter(
  (rule) => rule.scope === 'source' && rule.fixable && rule.schema && !SEPARATE_STEPS.includes(rule),
);

/**
 * Corrects what `check --fix` corrects, with the same edits. A mistake with several possible meanings has no fix,
 * and stays an error. One fix can make another possible, so this repeats until there is none.
 */
export const repairMistakes = schemaRewrite(NO_INVERSE, (editor) => {
  let before;
  do {
    before = editor.root;
    // One rule at a time, because the edits of two rules may overlap.
    for (const rule of REPAIRING_RULES) {
      const found = diagnosticsOf(rule, editor.index, {});
      applyCorrections(
        editor,
        found.flatMap(({ at, fix }): Correction[] => (fix ? [{ at, fix }] : [])),
      );
    }
  } while (editor.root !== before);
});
