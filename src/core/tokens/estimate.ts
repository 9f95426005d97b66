import type { Tool } from '../model/tool.js'; /**
 * The pre-tokenisation of `o200k_base`. Most pieces are one token, so counting them, with extra for long ones, gives a
 * close estimate without a vocabulary of several megabytes. The groups, in order: encoded bytes, a script without
 * spaces, a word with the symbol before it, a run of symbols.
 */
const PIECE =
  /([A-Za-z\d+/]{80,})|([\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+)|([^\p{L}\p{N}]?)(\p{Lu}*[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|[\p{Lu}\p{Lt}]+)|\p{N}{1,3}|( ?[^\s\p{L}\p{N}]+)|\s+/gu;

/** The approximate number of `o200k_base` tokens in a text. Other models' tokenizers give other numbers. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (const [, bytes, unspaced, lead = '', word, signs] of text.matchAll(PIECE)) {
    if (word) tokens += tokensOfWord(lead, word);
    else if (signs) tokens += 1 + Math.max(signs.length - 3, 0) * 0.27;
    else if (bytes) tokens += bytes.length * 0.68;
    else if (unspaced) tokens += Math.max(unspaced.length * 0.75, 1);
    else tokens++;
  }
  return Math.round(tokens);
}

/** Most English words are a single token, especially after a space. */
function tokensOfWord(lead: string, word: string): number {
  const forLead = lead === '' || lead === ' ' ? 0 : lead === '_' ? 0.1 : 0.4;
  if (/^[A-Z]?[a-z]*$/.test(word))
    return forLead + 1 + Math.max(word.length - (lead === ' ' ? 10 : 8), 0) / 5;
  return forLead + Math.max(word.length / 3.6, 1);
}

/** What a definition adds to every request, estimated from its compact JSON in the format that it is written in. */
export function tokensOfTool({ origin }: Tool): number {
  return estimateTokens(JSON.stringify(origin.entry));
}

export function tokensOfTools(tools: readonly Tool[]): number {
  return tools.reduce((sum, tool) => sum + tokensOfTool(tool), 0);
}
