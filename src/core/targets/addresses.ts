import { own } from '../model/json/value.js';
import type { Provider, Route } from '../model/route.js';

const OWN_HOSTS =
  /^https:\/\/(?:[\w.-]+\.openai\.com|[\w.-]+\.openai\.azure\.com|api\.anthropic\.com|generativelanguage\.googleapis\.com(?!.*\/openai))(?![\w.-])/;

/** The providers that take OpenAI's Chat Completions format, by their address. */
const COMPATIBLE_HOSTS: readonly [RegExp, string][] = [
  [/\/\/api\.groq\.com\b/, 'groq'],
  [/\/\/api\.deepseek\.com\b/, 'deepseek'],
  [/\/\/api\.x\.ai\b/, 'xai'],
  [/\/\/api\.moonshot\.(?:ai|cn)\b/, 'moonshot'],
  [/\/\/generativelanguage\.googleapis\.com\b/, 'gemini-openai'],
  [/:11434\b/, 'ollama'],
];

/** Where a client for `provider` leads if it has this address. An unknown one may be a proxy, or anything else. */
export function routeToUrl(provider: Provider, url: string | undefined): Route {
  if (url === undefined || OWN_HOSTS.test(url)) return { providers: [provider] };
  const target = COMPATIBLE_HOSTS.find(([host]) => host.test(url))?.[1];
  if (target === provider.target || (target && provider.target === 'openai-chat'))
    return { providers: [{ ...provider, target }] };
  return { providers: [{ ...provider, isGuess: true }], hasUnknownProvider: true };
}

const BY_PREFIX: Readonly<Record<string, string>> = {
  anthropic: 'anthropic',
  google: 'gemini-declarations',
  'google-genai': 'gemini-declarations',
  google_genai: 'gemini-declarations',
  deepseek: 'deepseek',
  groq: 'groq',
  ollama: 'ollama',
  xai: 'xai',
};

/** Where a name such as "openai/gpt-5" or "anthropic:claude-opus-4-5" leads. */
export function routeOfName(
  name: string,
  details: Partial<Provider>,
  openai = 'openai-responses',
): Route | undefined {
  const [, prefix = '', model] = /^([\w-]+)[:/](.+)/.exec(name) ?? [];
  const target = prefix === 'openai' ? openai : own(BY_PREFIX, prefix);
  return target === undefined ? undefined : { providers: [{ ...details, target, model }] };
}
