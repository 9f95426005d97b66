import { toJsonSchema } from '@valibot/to-json-schema';
import { CONFIG_DEFINITION, RULE_SETTINGS, SETTING } from '../src/core/config/definition.js';

/** The JSON Schema that editors use for the config. Checks that span several keys are left to tooldef. */
export function configSchemaText(): string {
  const schema = toJsonSchema(CONFIG_DEFINITION, {
    typeMode: 'input',
    ignoreActions: ['check_items', 'check'],
    definitions: { severity: SETTING, rules: RULE_SETTINGS },
  });
  return `${JSON.stringify({ title: 'tooldef config', ...schema }, null, 2)}\n`;
}
