import type { Library } from '../library.js';
import { typeEnum } from '../javascript/google.js';
import { plainConstructor } from './function-tools.js';
import { each } from './standard-library.js';

const ID = 'google-genai';

/** `type_` and `any_of` are sent as `type` and `anyOf`. */
const schemaKey = (keyword: string): string =>
  keyword.replace(/_$/, '').replace(/_(\w)/g, (_, initial: string) => initial.toUpperCase());

export const google: Library = {
  id: ID,
  modules: [
    'google.genai',
    'google.generativeai',
    'google.ai.generativelanguage',
    'google.cloud.aiplatform',
    'vertexai',
  ],
  exports: {
    ...each('FunctionDeclaration Tool', plainConstructor(ID)),
    Schema: plainConstructor(ID, schemaKey)('Schema'),
    Type: typeEnum,
  },
  snippetNames: {
    ...Object.fromEntries(
      ['FunctionDeclaration', 'Schema', 'Type', 'types'].map((name) => [
        name,
        { module: 'google.genai', names: [name] },
      ]),
    ),
    genai: { module: 'google.genai', names: [] },
  },
};
