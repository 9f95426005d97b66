import type { Version } from '../code/project/version.js';
import type { Framework } from '../model/route.js';
import { aiSdkEffect } from './javascript/ai-sdk/effect.js';
import { langchainEffect } from './javascript/langchain/effect.js';
import { mastraEffect } from './javascript/mastra/effect.js';
import { langchainEffect as pythonLangchainEffect } from './python/langchain/effect.js';

/** How each framework changes tools before it sends them, for a module that is run. The script reports these names. */
export const FRAMEWORKS: Readonly<Record<string, (versionOf: (name: string) => Version) => Framework>> = {
  'vercel-ai': aiSdkEffect,
  langchain: () => langchainEffect,
  'langchain-python': pythonLangchainEffect,
  mastra: mastraEffect,
};
