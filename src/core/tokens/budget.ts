import type { Diagnostic } from '../model/diagnostic.js';
import { count, cut, figure, listOf, quote } from '../model/text.js';

export interface ToolTokens {
  name: string | undefined;
  tokens: number;
}

/** The message for tools whose total cost exceeds a budget. */
export function overBudget(
  tools: readonly ToolTokens[],
  budget: number,
): Pick<Diagnostic, 'rule' | 'message' | 'help'> | undefined {
  const total = tools.reduce((sum, { tokens }) => sum + tokens, 0);
  if (total <= budget) return undefined;
  const largest = tools
    .toSorted((a, b) => b.tokens - a.tokens)
    .slice(0, 3)
    .map(({ name = '', tokens }) => `${quote(cut(name, 40))} (${figure(tokens)})`);
  return {
    rule: 'token-budget',
    message: `The estimated cost of ${count(tools.length, 'tool')} is ${count(total, 'token')}, over the budget of ${figure(budget)}.`,
    help: `Shorten or remove tools, starting with ${listOf(largest)}, or raise the budget.`,
  };
}
