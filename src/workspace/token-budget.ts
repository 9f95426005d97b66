import { matcherFor } from '../core/config/globs.js';
import type { Diagnostic } from '../core/model/diagnostic.js';
import type { Path } from '../core/model/json/path.js';
import { count, cut, figure, listOf, quote } from '../core/model/text.js';
import { toolsOf, type ToolSet } from '../core/model/tool-set.js';
import { tokensOfTool } from '../core/tokens/estimate.js';
import { reportOnFile, type RunContext } from './context.js';
import { inputFromFile } from './file-input.js';
import { existsIn, pathFrom } from './files/paths.js';
import { findFiles } from './discovery/find-files.js';

interface Budget {
  tokens: number;
  /** Where the config sets it. */
  at: Path;
  covers(path: string, tool: string | undefined): boolean;
  counted: ToolTokens[];
}

/** Adds up what the tools of a run cost: all of them for the config's budget, and its own for an override's. */
export class TokenBudgets {
  private readonly budgets: Budget[];

  constructor(private readonly context: RunContext) {
    const { config, home } = context.project;
    const scopes = [
      { at: [], tokens: config['token-budget'], files: undefined, tools: undefined },
      ...(config.overrides ?? []).map((each, i) => ({
        ...each,
        at: ['overrides', i],
        tokens: each['token-budget'],
      })),
    ];
    this.budgets = scopes.flatMap(({ at, tokens, files, tools }) => {
      if (tokens === undefined) return [];
      const matches = files && matcherFor(files, existsIn(home));
      const covers = (path: string, tool = ''): boolean =>
        (matches?.(pathFrom(home, path)) ?? true) && (tools?.includes(tool) ?? true);
      return { tokens, at: [0, ...at, 'token-budget'], covers, counted: [] };
    });
  }

  add(path: string, toolSet: ToolSet): void {
    for (const tool of toolsOf(toolSet)) {
      const cost = { name: tool.name, tokens: tokensOfTool(tool) };
      for (const budget of this.budgets) if (budget.covers(path, tool.name)) budget.counted.push(cost);
    }
  }

  /** A hook is given only the staged files, but a budget is for the whole project. */
  async addFilesExcept(counted: ReadonlySet<string>): Promise<void> {
    const options = { ...this.context.project.options, paths: [], fix: false };
    const context = { ...this.context, project: { ...this.context.project, options } };
    for (const [path, candidate] of await findFiles(context.project)) {
      if (counted.has(path)) continue;
      const input = await inputFromFile(context, candidate, false);
      if (input) this.add(path, input.toolSet);
    }
  }

  report(): void {
    const { config, configPath = '' } = this.context.project;
    for (const { tokens, at, counted } of this.budgets) {
      const diagnostic = overBudget(counted, tokens);
      if (diagnostic)
        reportOnFile(this.context, configPath, { ...diagnostic, document: config.document, at });
    }
  }
}

interface ToolTokens {
  name: string | undefined;
  tokens: number;
}

/** The message for tools whose total cost exceeds a budget. */
function overBudget(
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
