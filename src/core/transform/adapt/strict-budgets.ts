import { figure } from '../../model/text.js';
import { partPath, type Tool } from '../../model/tool.js';
import type { TracedSchema } from '../../model/traced-schema.js';
import { budgetedParameters } from '../../schema/measure.js';
import { SchemaIndex } from '../../schema/schema-index.js';
import type { Budget } from '../../targets/limits.js';
import { CannotAdapt } from './outcome.js';

/** A strict tool, and the schema that it would be sent with. */
export interface Candidate {
  tool: Tool;
  schema: TracedSchema;
}

interface Cost {
  budget: Budget;
  amount: number;
}

/**
 * Chooses the tools that do not fit the budgets of one request. Tools are admitted in order while they fit, so authors
 * can control the choice, and appending a tool does not affect the earlier ones.
 */
export function toolsOverStrictBudget(
  candidates: readonly Candidate[],
  budgets: readonly Budget[],
): Map<Tool, CannotAdapt> {
  const left = new Map<Tool, CannotAdapt>();
  if (budgets.length === 0) return left;
  const spent = new Map<Budget, number>();
  const total = ({ budget, amount }: Cost): number => (spent.get(budget) ?? 0) + amount;
  for (const { tool, schema } of candidates) {
    const costs = costsOf(schema, budgets);
    const excess = costs.find((cost) => total(cost) > cost.budget.max);
    if (excess) left.set(tool, failureFor(tool, excess));
    else for (const cost of costs) spent.set(cost.budget, total(cost));
  }
  return left;
}

function costsOf(schema: TracedSchema, budgets: readonly Budget[]): Cost[] {
  const index = new SchemaIndex(schema.root);
  return budgets.map((budget) => {
    const { measure } = budget;
    return { budget, amount: measure === 'strict tools' ? 1 : budgetedParameters(index, measure).length };
  });
}

function failureFor(tool: Tool, { budget: { measure, max }, amount }: Cost): CannotAdapt {
  const limit = `one request may have only ${figure(max)} ${measure}`;
  const choose = 'To choose the strict tools yourself, set "strict" in the source and use the plain target.';
  if (measure === 'strict tools') return new CannotAdapt(partPath(tool, 'name'), limit, choose);
  const at = partPath(tool, 'schema');
  if (amount > max)
    return new CannotAdapt(at, `${limit} in its strict tools, and this one alone has ${figure(amount)}`);
  return new CannotAdapt(
    at,
    `${limit} in its strict tools, and there is no room left for this one's ${amount}`,
    choose,
  );
}
