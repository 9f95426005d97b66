import { UserError } from '../../core/model/errors.js';
import { quote } from '../../core/model/text.js';
import { TARGET_IDS } from '../../core/targets/registry.js';
import { DEFAULT_SETTINGS, type Inputs } from './settings.js';

// People store links, so version 1 must stay readable: fixtures/web/links.json. docs/web.md has the format.
const VERSION = '1';

export const LINK_LIMITS = {
  /** Of the part after "#". Mail and chat programs cut much longer links. */
  characters: 8000,
  /** Of the definitions, unpacked. A few kilobytes can unpack to many megabytes. */
  bytes: 200_000,
} as const;

export interface ShareLink {
  /** What follows "#". */
  fragment: string;
  hasDefinitions: boolean;
}

/** The settings, and the definitions too if they are short. */
export async function writeLink({ text, name, from, to, adapt }: Inputs): Promise<ShareLink> {
  const settings = { v: VERSION, ...(from && { from }), to, ...(adapt && { adapt: '1' }) };
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > 0 && bytes.length <= LINK_LIMITS.bytes) {
    const packed = await new Response(through(bytes, new CompressionStream('deflate'))).arrayBuffer();
    const tools = toBase64url(new Uint8Array(packed));
    const fragment = new URLSearchParams({ ...settings, ...(name && { name }), tools }).toString();
    if (fragment.length <= LINK_LIMITS.characters) return { fragment, hasDefinitions: true };
  }
  return { fragment: new URLSearchParams(settings).toString(), hasDefinitions: false };
}

/** What a link contains, with an empty text if that is only settings. Throws a `UserError` if it cannot be read. */
export async function readLink(fragment: string): Promise<Inputs> {
  if (fragment.length > LINK_LIMITS.characters) throw tooLarge();
  const parameters = new URLSearchParams(fragment);
  const [version, name, tools] = ['v', 'name', 'tools'].map((key) => parameters.get(key) ?? undefined);
  if (!/^\d+$/.test(version ?? '')) throw damaged();
  if (version !== VERSION) throw new UserError('This link was made by a newer version of the page.');
  return {
    from: knownTarget(parameters.get('from')),
    to: knownTarget(parameters.get('to')) ?? DEFAULT_SETTINGS.to,
    adapt: parameters.get('adapt') === '1',
    name,
    text: tools === undefined ? '' : await unpack(tools),
  };
}

function knownTarget(id: string | null): string | undefined {
  if (id === null || TARGET_IDS.includes(id)) return id ?? undefined;
  throw new UserError(`This link names the target ${quote(id)}, which this page does not know.`);
}

/** zlib's checksum detects a truncated or altered link. */
async function unpack(tools: string): Promise<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let [text, size] = ['', 0];
  try {
    const reader = through(fromBase64url(tools), new DecompressionStream('deflate')).getReader();
    for (let chunk; !(chunk = await reader.read()).done;) {
      if ((size += chunk.value.length) > LINK_LIMITS.bytes) throw tooLarge();
      text += decoder.decode(chunk.value, { stream: true });
    }
    return text + decoder.decode();
  } catch (error) {
    throw error instanceof UserError ? error : damaged();
  }
}

function through(bytes: Uint8Array, codec: CompressionStream): ReadableStream<Uint8Array> {
  return new Blob([bytes.slice()]).stream().pipeThrough<Uint8Array>(codec);
}

function toBase64url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64url(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (each) => each.charCodeAt(0));
}

function damaged(): UserError {
  return new UserError('This link is damaged. It may have been truncated when it was copied.');
}

function tooLarge(): UserError {
  return new UserError('This link is larger than a share link may be, so it was not opened.');
}
