import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  Client,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  type StandardSchemaV1,
  type Transport,
} from '@modelcontextprotocol/client';
import { readJson } from '../../../core/documents/json/exact.js';
import { LIMITS } from '../../../core/model/input-limits.js';
import { toJsonText } from '../../../core/model/json/text.js';
import { sameJson, type Json } from '../../../core/model/json/value.js';
import { figure } from '../../../core/model/text.js';
import { VERSION } from '../../../core/model/version.js';
import { SourceFailure, type Listing } from '../listing.js';
import type { SourceRun } from '../source-run.js';
import { ANSWERS, CLIENT_CAPABILITIES } from './capabilities.js';
import { parseMessage, type Replies } from './replies.js';

export const STREAMABLE = '"url" must be its Streamable HTTP endpoint, which often ends in /mcp.';

const HANDSHAKE = 'the handshake';
/** The list is asked for again if the session ends, or if the server changes its tools meanwhile. */
const MAX_ATTEMPTS = 3;
const MAX_PAGES = 2000;
const METHOD_NOT_FOUND = -32601;

/** The source's own timeout ends the wait, so the SDK's is set to the longest that a timer takes. */
const NEVER = 2 ** 31 - 1;

/** The SDK's own schema would reject exactly the tools that must be reported. */
const ANY_RESULT: StandardSchemaV1 = {
  '~standard': { version: 1, vendor: 'tooldef', validate: (value) => ({ value }) },
};

interface Page {
  tools: Json[];
  nextCursor: Json | undefined;
}

/** Performs the handshake and requests every page of tools. It sends no other request. */
export async function listTools(open: () => Transport, replies: Replies, run: SourceRun): Promise<Listing> {
  let mayHaveChanged: boolean;
  const newSession = (): Promise<Client> =>
    connect(open, run, () => (mayHaveChanged = true)).catch((error: unknown) => {
      throw refusal(error, HANDSHAKE, run);
    });
  let client = await newSession();
  for (let attempt = 1; ; attempt++) {
    const isLast = attempt === MAX_ATTEMPTS;
    run.onTimeout = { cause: 'it has not answered tools/list' };
    mayHaveChanged = false;
    try {
      const tools = await allPages((cursor) => askForPage(client, cursor, replies, run));
      // The SDK may still be answering what the server sent before its list.
      await nextTurn();
      if (!mayHaveChanged || isLast) return { text: toJsonText({ tools }), extension: '.json', origins: [] };
    } catch (error) {
      // The protocol requires a client to start a new session when its session has ended.
      const hasExpired = error instanceof SdkHttpError && error.status === 404 && client.transport?.sessionId;
      if (!hasExpired || isLast) throw refusal(error, 'tools/list', run);
      replies.reset();
      client = await newSession();
    }
  }
}

async function askForPage(
  client: Client,
  cursor: string | undefined,
  replies: Replies,
  run: SourceRun,
): Promise<Page> {
  const reply = replies.next();
  const request = { method: 'tools/list', ...(cursor !== undefined && { params: { cursor } }) } as const;
  const sent = client.request(request, ANY_RESULT, { timeout: NEVER, signal: run.signal });
  // A reply with tools is seen before the SDK sees it.
  const text = await Promise.race([reply, sent.then(() => undefined)]);
  if (text === undefined) throw new SourceFailure('answered tools/list without a list of "tools"');
  return (readJson('', text).values[0] as unknown as { result: Page }).result;
}

/**
 * Begins with `initialize`, as most clients do, and tries a later revision only if the server refuses that. In the
 * other order, servers that exit or stop responding at an unknown first request would have to start twice.
 */
async function connect(open: () => Transport, run: SourceRun, onChange: () => unknown): Promise<Client> {
  const attempt = async (mode: 'legacy' | 'auto'): Promise<Client> => {
    const client = new Client(
      { name: 'tooldef', version: VERSION },
      { capabilities: CLIENT_CAPABILITIES, versionNegotiation: { mode } },
    );
    client.setNotificationHandler('notifications/tools/list_changed', () => void onChange());
    client.setRequestHandler('elicitation/create', () => ANSWERS['elicitation/create']);
    client.setRequestHandler('roots/list', () => {
      // Some servers add tools once they know the roots.
      onChange();
      return ANSWERS['roots/list'];
    });
    client.onerror = ({ message }) => {
      if (message.startsWith('Unknown message type'))
        run.onTimeout = { cause: 'it has sent a message that is not valid JSON-RPC' };
    };
    await client.connect(open(), { timeout: NEVER, signal: run.signal });
    return client;
  };
  try {
    return await attempt('legacy');
  } catch (error) {
    if (!(error instanceof ProtocolError || error instanceof SdkHttpError)) throw error;
    return attempt('auto');
  }
}

async function allPages(ask: (cursor?: string) => Promise<Page>): Promise<Json[]> {
  const first = await ask();
  let { tools, nextCursor } = first;
  const followed = new Set<string>();
  while (nextCursor != null) {
    if (typeof nextCursor !== 'string') throw new SourceFailure('sent a "nextCursor" that is not a string');
    if (nextCursor === '' && followed.has('')) break;
    if (followed.has(nextCursor)) throw endless('sends the same "nextCursor" again');
    if (followed.add(nextCursor).size >= MAX_PAGES)
      throw endless(`has more than ${figure(MAX_PAGES)} pages of tools`);
    const page = await ask(nextCursor);
    // An empty cursor is valid, but some servers use it to mean "no more pages", and restart when they receive it.
    if (nextCursor === '' && sameJson(page.tools, first.tools)) break;
    tools = tools.concat(page.tools);
    if (tools.length > LIMITS.toolsPerFile)
      throw endless(`lists more than ${figure(LIMITS.toolsPerFile)} tools`);
    nextCursor = page.nextCursor;
  }
  return tools;
}

function endless(predicate: string): SourceFailure {
  return new SourceFailure(predicate, 'Omit "nextCursor" from the last page.');
}

function refusal(error: unknown, request: string, run: SourceRun): unknown {
  if (error instanceof SdkHttpError) return httpRefusal(error, request, run);
  // Its message quotes a few characters, which may be too little of a secret to be masked.
  if ((error as Error).name === 'SyntaxError')
    return new SourceFailure(`answered ${request} with text that is not JSON`);
  if (error instanceof SdkError && error.code === SdkErrorCode.InvalidResult) {
    // Its message is Zod's list of issues, as JSON.
    const path = /"path": \[([^\]]+)/.exec(error.message)?.[1]?.match(/\w+/g);
    if (path) return new SourceFailure(`answered ${request} without a valid ${run.quote(path.join('.'))}`);
  }
  if (!(error instanceof ProtocolError)) return error;
  return error.code === METHOD_NOT_FOUND && request === 'tools/list'
    ? new SourceFailure('lists no tools: it does not support tools/list')
    : new SourceFailure(`answered ${request} with error ${error.code}: ${run.quote(error.message)}`);
}

function httpRefusal({ status, data }: SdkHttpError, request: string, run: SourceRun): SourceFailure {
  const reply = typeof data.text === 'string' ? parseMessage(data.text) : undefined;
  const cause: unknown = reply && 'error' in reply ? reply.error?.message : undefined;
  const said = typeof cause === 'string' ? `: ${run.quote(cause)}` : '';
  const predicate = `answered ${request} with HTTP status ${status}${said}`;
  if (status === 401 || status === 403) return new SourceFailure(predicate, 'Give it a token in "headers".');
  if (status >= 300 && status < 400)
    return new SourceFailure(`${predicate}, a redirect`, 'Put the final address in "url".');
  // An address that has answered the handshake, or that uses JSON-RPC, is correct.
  const mayBeWrongAddress = request === HANDSHAKE && said === '' && status < 500 && status !== 429;
  return new SourceFailure(predicate, mayBeWrongAddress ? STREAMABLE : undefined);
}
