import { scalar, type Native } from '../../code/interpret/value.js';
import type { Library, LibraryContext } from '../library.js';

const TYPES = ['STRING', 'NUMBER', 'INTEGER', 'BOOLEAN', 'ARRAY', 'OBJECT', 'NULL'];

/** `Type.OBJECT` and similar. The API accepts either case, and upper case identifies its dialect. */
export function typeEnum({ node }: LibraryContext): Native {
  return {
    kind: 'native',
    node,
    name: 'Type',
    get: (key, place) => (TYPES.includes(key) ? scalar(place, key) : undefined),
  };
}

export const google: Library = {
  id: '@google/genai',
  modules: [
    '@google/genai',
    '@google/generative-ai',
    '@google-cloud/vertexai',
    'firebase/ai',
    'firebase/vertexai',
  ],
  exports: { Type: typeEnum, SchemaType: typeEnum, FunctionDeclarationSchemaType: typeEnum },
  snippetNames: {
    Type: { module: '@google/genai', names: ['Type'] },
    SchemaType: { module: '@google/generative-ai', names: ['SchemaType'] },
  },
};
