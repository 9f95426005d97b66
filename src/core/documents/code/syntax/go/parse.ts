import { tokenise } from '../brackets.js';
import { toProgram } from '../program.js';
import type { Program } from '../tree.js';
import { statements } from './translate.js';

/**
 * Outlines Go from its brackets, without a grammar: enough to follow names, and too little to tell values.
 * Go scopes its names as JavaScript does.
 */
export function outlineGo(text: string): Program {
  const { tokens, comments } = tokenise(text);
  const body = statements(tokens);
  return toProgram('javascript', text, { kind: 'block', start: 0, end: text.length, body }, () => comments);
}
