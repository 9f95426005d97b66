import type { Parser } from 'web-tree-sitter';
import { createGoLanguage } from '../../code/languages/go/language.js';
import type { LanguageSupport } from '../library.js';
import { goSdk } from './go-sdk.js';
import { invopop } from './invopop.js';
import { jsonschemaGo } from './jsonschema-go.js';
import { mcpGo } from './mcp-go/mcp-go.js';
import { orderedMap } from './ordered-map.js';
import { pointers } from './pointers.js';
import { findUnregistered } from './unregistered.js';

/** `parser` has tree-sitter's Go grammar. */
export function goSupport(parser: Parser): LanguageSupport {
  return {
    language: createGoLanguage(parser),
    libraries: [mcpGo, goSdk, jsonschemaGo, invopop, orderedMap, pointers],
    defaultSchemaOf: () => undefined,
    finish: findUnregistered,
  };
}
