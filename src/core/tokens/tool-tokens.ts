import type { Tool } from '../model/tool.js';
import { estimateTokens } from './estimate.js';

/** What a definition adds to every request, estimated from its compact JSON in the format that it is written in. */
export function tokensOfTool({ origin }: Tool): number {
  return estimateTokens(JSON.stringify(origin.entry));
}

export function tokensOfTools(tools: readonly Tool[]): number {
  return tools.reduce((sum, tool) => sum + tokensOfTool(tool), 0);
}
