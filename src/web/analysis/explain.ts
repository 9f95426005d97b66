import type { RuleId } from '../../core/model/rule-id.js';
import { ruleOf } from '../../core/rules/registry.js';
import { exampleFiles, type ShownFile } from '../../report/example-files.js';
import { describeBehaviour, enforcementsOf, type Enforcement } from '../../report/rule-guide.js';
import { forPage } from './advice.js';

export interface Explanation {
  id: RuleId;
  summary: string;
  why: string;
  behaviour: string;
  enforcements: Enforcement[];
  before: ShownFile[];
  after: ShownFile[];
}

/** What `tooldef explain` prints. */
export function explain(id: RuleId): Explanation {
  const rule = ruleOf(id);
  const { bad, good } = rule.example();
  return {
    id,
    summary: rule.summary,
    why: forPage(rule.why),
    behaviour: forPage(describeBehaviour(rule)),
    enforcements: enforcementsOf(rule),
    before: exampleFiles(bad),
    after: exampleFiles(good, bad),
  };
}
