import type { Diagnostic } from '../model/diagnostic.js';
import type { Setting } from '../model/severity.js';
import { ruleOf } from '../rules/registry.js';
import { severityUnder, type SettingOf } from '../rules/severity.js';

export type { SettingOf };

/** The severity of a diagnostic of any rule in the registry. */
export function severityOf(diagnostic: Diagnostic, settingOf?: SettingOf): Setting {
  return severityUnder(ruleOf(diagnostic.rule), diagnostic, settingOf);
}
