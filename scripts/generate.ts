import { writeFileSync } from 'node:fs';
import { metaSchemaModule } from './meta-schema.js';

writeFileSync('src/core/schema/meta-schema.generated.js', metaSchemaModule());

// These import the rules, which import the file that has just been written.
const { configSchemaText } = await import('./config-schema.js');
const { limitsPage } = await import('./limits-page.js');
const { rulesPage } = await import('./rules-page.js');
writeFileSync('docs/config.schema.json', configSchemaText());
writeFileSync('docs/limits.md', limitsPage());
writeFileSync('docs/rules.md', rulesPage());
