import { openaiChat as format } from '../../formats/openai-chat.js';
import { documented, error } from '../../model/fact.js';
import { defineTarget } from '../target.js';

const READER = documented('https://github.com/ggml-org/llama.cpp/blob/198c6be/common/json-schema.cpp');

export const llamaCpp = defineTarget({
  id: 'llama-cpp',
  title: 'llama.cpp',
  kind: 'provider',
  format,
  limits: {
    booleanSchema: error(READER),
    emptyEnum: error(READER),
    danglingRef: error(READER),
    externalRef: error(READER),
  },
});
