import { writeFileSync } from 'node:fs';
import { configSchemaText } from './config-schema.js';
import { limitsPage } from './limits-page.js';
import { rulesPage } from './rules-page.js';

writeFileSync('docs/config.schema.json', configSchemaText());
writeFileSync('docs/limits.md', limitsPage());
writeFileSync('docs/rules.md', rulesPage());
