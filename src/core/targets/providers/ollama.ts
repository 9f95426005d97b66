import { openaiChat as format } from '../../formats/openai-chat.js';
import { documented, error } from '../../model/fact.js';
import { defineTarget } from '../target.js';

const TYPES = documented('https://github.com/ollama/ollama/blob/0005b3f/api/types.go');

export const ollama = defineTarget({
  id: 'ollama',
  title: 'Ollama',
  kind: 'provider',
  format,
  limits: { booleanSchema: error(TYPES, { rootPropertiesOnly: true }) },
});
